## The links

share-web =
    카카오톡이나 문자로 보낼 링크예요. 규칙 풀이와 기물이 가는 길도 볼 수 있어요.
    { $link }
share-this-computer =
    규칙 풀이와 기물이 가는 길을 볼 수 있어요. 이 컴퓨터에서만 열려요.
    { $link }
share-at-home =
    규칙 풀이와 기물이 가는 길을 볼 수 있어요. 같은 와이파이에서만 열려요.
    { $link }
invitation-at-home = 같은 와이파이의 브라우저에서: { $link }
share-group =
    다른 텔레그램 그룹에서 이 규칙을 쓰려면:
    { $link }
share-how =
    { $count ->
        [0] 링크가 있으면 누구나 이 카드를 볼 수 있어요.
       *[other] 링크가 있으면 누구나 이 카드와 동의한 { $count }명의 이름을 볼 수 있어요.
    } 카드가 바뀌면 다시 공유해 주세요.
share-no-web = 이 봇에는 웹 주소가 없어서 카카오톡에서 열 링크는 못 만들어요. 봇 운영자가 <code>JANGGI_PUBLIC_URL</code>을 정하면 생겨요. 그때까지는 <code>/규칙</code>의 그림을 저장해서 보내요.
share-full = 한 방에서 { $days }일 동안 공유할 수 있는 카드는 { $most }장까지라서 새 링크를 만들지 못했어요. 전에 만든 링크는 그대로 열려요.
share-gone = 이 링크의 카드를 찾을 수 없어요. 링크가 잘렸거나 카드가 지워졌어요. 보낸 사람에게 새 링크를 받아 주세요.
share-outdated = 낡은 링크라서 이제 쓸 수 없어요. 보낸 사람에게 <code>/공유</code>로 새 링크를 만들어 달라고 해 주세요.
preview-subtitle = { $basis }{ $notes ->
    [0] {""}
   *[other] {" "}· 약속 { $notes }개
}
preview-signers = { $count }명 동의: { $names }

## A card that is offered to another group

offer-card = 링크로 받은 규칙이에요.
offer-locked = 이 방의 규칙은 잠겨 있어서, 받은 규칙으로 바꾸는 건 관리자만 할 수 있어요.
offer-has-it = 이 방은 이미 그 규칙을 쓰고 있어요.
offer-ask = 받은 규칙을 이 방의 규칙으로 쓸까요?
offer-loses-card = 지금 카드는 제목과 약속까지 없어져요: { $title } · { $basis }
offer-loses-names = 동의한 { $count }명의 이름이 지워져요.
button-use-card = 이 방의 규칙으로 쓰기
agree-use-card = 네, 이 규칙으로 해요

## The page

shared-rules = 규칙 풀이
shared-pieces = 기물이 가는 길
shared-ours = 우리는 이렇게 해요
shared-diagram = 그림: { $name }
shared-footer = 공유한 때의 카드예요. 그 뒤에 바뀐 규칙은 여기에 나오지 않아요.
shared-top = 맨 위로
shared-pass =
    한수쉼
    기물을 움직이지 않고 차례를 넘기는 거예요. 장군이나 빅장일 때는 쉴 수 없어요.
shared-bikjang =
    빅장
    두 궁이 같은 세로줄에서 사이에 아무것도 없이 마주 보는 거예요.
    빅장을 두는 규칙이라면, 당한 쪽은 궁을 옮기거나 사이를 막아서 풀어요. 풀지 않고 받으면 판이 끝나요.
shared-score =
    점수와 판정
    판에 남은 내 기물의 값을 더하면 내 점수예요. 한은 덤을 더 받아서 동점이 없어요.
    외통 없이 판이 끝났을 때 승부를 정하는 것이 판정이에요.
shared-repetition =
    반복 수
    기물의 자리와 둘 차례가 모두 같으면 같은 모양이에요. 같은 모양만 되풀이하면 판이 끝나지 않아서, 이를 막기도 해요.
shared-limit =
    수 제한
    판이 너무 길어지지 않게 몇 수까지 둘지 정하는 거예요. 초와 한이 둔 수를 합쳐서 세고, 한수쉼도 한 수예요.
shared-undo =
    무르기
    잘못 둔 수를 거두고, 그 수를 두기 전으로 돌아가는 거예요.
shared-hint =
    훈수
    두는 사람에게 좋은 수를 일러 주는 거예요.
shared-clock =
    제한 시간
    시간은 내 차례에만 줄고, 다 쓰면 져요. 초읽기가 있으면 기본 시간을 다 쓴 뒤에도 한 수마다 정해진 시간을 받아요.
shared-handicap =
    접장기
    실력 차이가 클 때 잘 두는 사람이 한을 잡고 기물을 떼는 거예요. 기물을 떼면 한이 먼저 둬요.
