## Arriving

bot-description =
    단체방에서 장기를 두게 해 주는 심판이에요.
    • 메시지로 두고, 판은 그림으로 봐요.
    • 우리 집 규칙을 카드 한 장으로 정해요.
    • 기물이 어떻게 가는지 물어보면 그림으로 알려 줘요.
    그룹에 초대하거나, 여기서 컴퓨터와 한 판 둬 보세요.
bot-short-description = 단체방에서 두는 장기. 우리 집 규칙을 정하고, 그림으로 배우고, 컴퓨터와도 둬요.
welcome =
    안녕하세요! 이 방의 장기 심판을 맡을게요.
    판을 열고(<code>/장기</code>) 친구가 참가하면 시작해요.
    장기가 처음이면 그림 안내(<code>/안내</code>)를 보고, 궁금한 건 도움말(<code>/도움</code>)에 물어봐요.
welcome-private =
    안녕하세요! 장기 심판이자 선생님이에요.
    여기서는 컴퓨터와 두고(<code>/컴퓨터</code>), 친구와 두려면 초대 링크(<code>/초대</code>)를 보내거나 저를 그룹에 초대해 주세요.
    장기가 처음이면 그림 안내(<code>/안내</code>)를 보고, 궁금한 건 도움말(<code>/도움</code>)에 물어봐요.
button-guide = 그림 안내
language = 한국어
chat-not-allowed = 이 봇은 허락된 방에서만 쓸 수 있어요. 운영자에게 이 방의 번호를 알려 주세요: <code>{ $id }</code>

## Anywhere

unknown-command = 모르는 명령이에요. 할 수 있는 일은 도움말(<code>/도움</code>)에 있어요.
talk-hello = 안녕하세요! 한 판 둘까요? 궁금한 건 그냥 물어봐요.
talk-thanks = 천만에요! 또 물어봐요.
talk-unknown = 무슨 말인지 잘 모르겠어요. “<code>포는 어떻게 가요?</code>”처럼 묻거나 버튼을 눌러요.
talk-unknown-on-turn = 무슨 말인지 잘 모르겠어요. 수는 “<code>79 78</code>”이나 “<code>가운데 졸 앞으로</code>”처럼 말해요.
stale-button = 지난 버튼이에요. 가장 최근 메시지의 버튼을 눌러 주세요.
anonymous = 익명이나 채널 이름으로 보내면 누구인지 알 수 없어서 자리에 앉거나 둘 수 없어요. 내 이름으로 다시 보내거나 버튼을 눌러 주세요.
rights-unavailable = 지금은 관리자인지 확인할 수 없어요. 잠시 뒤에 다시 해 주세요.
slow-down = 잠깐만요, 너무 빨라요! 1분쯤 뒤에 다시 해 주세요. 수는 그대로 둘 수 있어요.
chat-busy = 이 방에 요청이 몰려서 다 답하지 못했어요. 답을 못 받은 분은 1분쯤 뒤에 다시 보내 주세요. 수는 그대로 둘 수 있어요.
job-failed = 계산하다가 문제가 생겼어요. 다시 요청해 주세요. 두던 판은 다시 띄워서(<code>/판</code>) 이어 둘 수 있어요.
files-forbidden = 이 방에는 파일을 보낼 수 없어요. 관리자가 허용하면 보낼 수 있어요.
file-not-sent = 파일이 전송되지 않아서 그만뒀어요. 잠시 뒤에 다시 요청해 주세요.
file-unconfirmed = 파일을 보내는 데 너무 오래 걸려서 그만뒀어요. 오지 않았으면 다시 요청해 주세요.
request-failed = 저장된 내용을 읽다가 문제가 생겨서 이 요청은 하지 못했어요. 다른 건 그대로예요.
jobs-busy = 이 방에서 하고 있는 분석과 파일 읽기가 벌써 세 개예요. 하나가 끝나면 다시 보내 주세요.
wait-moved = 수를 뒀어요. 판은 { $seconds }초쯤 뒤에 나와요.
wait-shown = 눌렀어요. { $seconds }초쯤 뒤에 나와요.

## Settings

settings =
    ⚙️ <b>이 방의 설정</b>
    언어, 기물 글자, 지난 판 그림을 지울지, 방 규칙을 누가 바꿀지 골라요.
    함께 둘 수 있는 판은 { $tables }개예요.
setting-lang-ko = 한국어
setting-lang-en = English
setting-faces-hanja = 한자 기물 (車)
setting-faces-hangul = 한글 기물 (차)
setting-boards-remove = 지난 그림 지우기
setting-boards-keep = 지난 그림 남기기
setting-lock-off = 규칙은 누구나
setting-lock-on = 규칙은 관리자만
settings-unknown = 모르는 설정이라 바꾸지 않았어요. 이렇게 적어요: <code>언어=한국어|영어</code>, <code>글자=한자|한글</code>, <code>지난그림=지움|남김</code>, <code>잠금=끔|켬</code>, <code>판수=1~8</code>
settings-admins-only = 규칙 잠금은 방 관리자만 바꿀 수 있어요.
language-set = 이제 한국어로 말할게요.
language-unknown = 한국어는 <code>/언어 한국어</code>, 영어는 <code>/언어 영어</code>예요.

## Personal things

forget-ask =
    { $name } 님의 이름, 전적, 레이팅, 연습 기록을 모든 방에서 지울까요? 되돌릴 수 없어요. 저와의 개인 대화에서 둔 판과 설정도 지우고, 앉아 있는 판은 끝내요. 남과 둔 판은 이름 없이 남아요.
    버튼을 누르거나 <code>/잊기 예</code>를 보내요.
forget-games = ⚠️ 지금 두고 있는 { $games }판은 기권으로 끝나요.
forget-ask-in-room =
    { $name } 님의 이름, 전적, 여기에 쓴 글을 모두 지우고 장기방에서 나갈까요? 되돌릴 수 없어요. 앉아 있는 판은 끝내고, 남과 둔 판은 이름 없이 남아요.
    버튼을 누르거나 <code>/잊기 예</code>를 보내요.
forget-contests = ⚠️ 참가 중인 대회 { $contests }개에서도 빠지고, 남은 판은 몰수패가 돼요. 리그에서 둔 판이 절반이 안 되면 그 결과가 상대의 승점에서도 빠져서, 우승자가 바뀔 수 있어요.
button-forget = 지울게요
forgotten = 이름과 기록을 모두 지웠어요.
report-how = 틀린 설명이 있으면 “<code>/신고 포 설명이 이상해요</code>”처럼 { $longest }자 안으로 알려 주세요. 누가 보냈는지는 남기지 않아요.
report-too-many = 이 방에서 신고를 많이 보내서 이번 것은 남기지 못했어요. 한 시간 뒤에 다시 보내 주세요.
report-thanks = 고마워요! 보낸 사람은 빼고 내용만 운영자에게 남겼어요.

## The command menu

menu-new = 새 판 열기
menu-ai = 컴퓨터와 두기
menu-invite = 링크로 친구 초대하기
menu-m = 수 두기 (예: /m 79 78)
menu-board = 판 다시 보기
menu-rules = 우리 집 규칙 보기, 바꾸기
menu-help = 기물 가는 길, 규칙, 명령어 물어보기
menu-puzzle = 박보 풀기
menu-replay = 지난 판을 한 수씩 다시 보기
menu-room = 카카오톡 가족도 들어오는 장기방
menu-league = 리그 열기, 보기
menu-settings = 이 방의 설정

## The members of the local chat

member-first = 호랑이
member-second = 토끼
member-spectator = 구경꾼
member-dragon = 용
member-snake = 뱀
member-sheep = 양
member-monkey = 원숭이
member-rooster = 닭
member-dog = 강아지
member-pig = 돼지
member-mouse = 생쥐
member-ox = 황소
