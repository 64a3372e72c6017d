## The card

card-title = 우리 집 장기 규칙
card-heading = 📜 <b>{ $title }</b> · { $basis }
card-untitled = 우리 집 규칙
card-basis =
    { $changes ->
        [0] { $preset } 규칙
        [1] { $preset } 규칙에서 한 가지 바꿈
       *[other] { $preset } 규칙에서 { $changes }가지 바꿈
    }
card-agreed = { $basis } · 합의했어요
card-line = { $mark } <b>{ $name }</b>: { $words }
card-changed = { $preset } 규칙과 달라요
card-values = 기물 점수
card-komi = 한은 덤 { $komi }점을 더 받아요.
card-notes = 우리끼리 약속
card-free-seat = 빈자리
card-given = 정해진 국면에서 { JOSA($side, "이/가") } 먼저 두고, 레이팅에는 넣지 않아요.
card-standing = 이 방의 새 판은 모두 이 규칙으로 시작해요.
card-offered = 같이 두실 분 있나요? 참가하면 이 규칙에 동의하는 거예요.
card-kept = { $who }, 참가하면 이 규칙으로 시작해요.
card-offered-alone = 여기서는 혼자 두거나 컴퓨터와 둘 수 있어요. 친구와 두려면 저를 그룹에 초대해 주세요.
card-settled-alone = 이 규칙으로 둬요. 첫 수 전에는 바꿀 수 있어요.
card-settled = 이 규칙으로 둬요. 첫 수 전에는 둘 다 동의하면 바꿀 수 있어요.
card-frozen = 이 판은 끝까지 이 규칙으로 둬요.
preset-standard = 기본
preset-friendly = 친선
preset-tournament = 대회
preset-kakao = 카카오
button-join = ✋ 이 규칙으로 참가
button-edit = 규칙 바꾸기
button-share = 🔗 공유하기

## Changing it

card-pick-key = 바꿀 규칙을 골라요. 기본·친선·대회·카카오를 누르면 한꺼번에 바뀌어요.
card-pick-value = 📜 <b>{ $name }</b>, 어떻게 할까요?
button-note = 약속 적기
button-done = 다 됐어요
button-back = ↩ 뒤로
button-more-rules = 더 보기
button-title = 제목 달기
button-full-text = 글로 보기
card-changed-meanwhile = 그사이 규칙이 바뀌었어요. 새 규칙을 읽고 다시 눌러 주세요.
card-is-frozen = 첫 수를 둔 뒤에는 규칙을 바꿀 수 없어요. 판이 끝난 뒤에 바꿔 주세요.
rules-locked = 이 방의 규칙은 잠겨 있어서 관리자만 바꿀 수 있어요. 한 판만 다르게 두려면 “<code>/장기 친선</code>”처럼 열어요.
rules-unknown-word =
    { JOSA($word, "이라는/라는") } 규칙은 몰라서 아무것도 하지 않았어요.
    “<code>친선 수제한=100</code>”처럼 적거나, <code>/규칙 바꾸기</code>에서 버튼으로 골라요.
rules-bad-value =
    고를 수 없는 값이라 아무것도 하지 않았어요: { $typed }
    고를 수 있는 값: { $values }
rules-clock-forms = “<code>/규칙 제한시간=15분+5x30초</code>”처럼 직접 적어도 돼요. 기본 시간은 180분까지, 초읽기는 10~300초씩 10번까지, 한 수 시간은 1시간부터 14일까지예요. 한 수마다 시간을 더하려면 <code>5분+3초</code>, 10초부터는 <code>5분+추가10초</code>로 적어요.

## The group's own lines

note-how = 약속을 이 메시지에 답장으로 보내거나 “<code>/약속 진 사람이 커피 사기</code>”처럼 적어요. { $longest }자씩 { $most }줄까지예요. 뺄 때는 “<code>/약속 -1</code>”처럼 번호를 적어요.
note-too-long = 약속은 { $longest }자까지예요. 지금은 { $length }자라서 조금 줄여야 해요.
note-too-many = 약속은 { $most }줄까지예요. “<code>/약속 -1</code>”처럼 하나를 먼저 빼요.
note-missing = { $number }번 약속은 없어요. 번호는 목록(<code>/약속</code>)에서 봐요.
note-gone = 그 약속은 이미 뺐어요.
note-added = ✍️ 약속 넣기: { $note }
note-removed = ✂️ 약속 빼기: { $note }
button-remove = { $number }번 빼기
button-list-notes = 목록 새로 보기

## The title

title-how = “<code>/제목 김씨네 설날 장기</code>”처럼 { $longest }자까지 적어요. 뺄 때는 “<code>/제목 빼기</code>”라고 적어요.
title-too-long = 제목은 { $longest }자까지예요. 지금은 { $length }자라서 조금 줄여야 해요.
title-changed = 🏷 제목: { $title }
title-removed = ✂️ 제목 빼기

## Signing

button-agree = ✍️ 동의
card-signers = 동의한 사람
card-signers-line = 🤝 <b>동의한 사람</b>: { $names }
card-signers-count = { $count }명
card-signers-more = { $names } 외 { $count }명
card-sign-how = 동의하면 이름이 카드에 적히고, 카드를 공유할 때 함께 보여요.
signed = 이름을 카드에 적었어요. 카드를 공유하면 함께 보여요. 빼려면 “/동의 취소”라고 적어요.
signed-already = 이미 동의했어요. 이름을 빼려면 “<code>/동의 취소</code>”라고 적어요.
signed-off-shared = 이 방에서 공유한 카드에서 이름을 뺐어요.
signed-not = 이 카드에는 아직 동의하지 않았어요.
sign-changed = 그사이 규칙이 바뀌었어요. 새 규칙을 읽고 다시 동의해 주세요.
sign-ask = { $who }, 이 방의 규칙에 동의할까요? 이름이 카드에 적히고, 카드를 공유할 때 함께 보여요.
signatures-cleared = 규칙이 바뀌어서 동의한 사람의 이름을 지웠어요. 새 규칙에 다시 동의해 주세요.
usage-agree = “<code>/동의</code>”라고 적으면 이 방의 규칙에 이름을 올리고, “<code>/동의 취소</code>”라고 적으면 빼요.

## Rules in everyday words

words-understood = 이렇게 알아들었어요.
words-preset = 📜 { $basis }
words-ask = 이렇게 할까요?
words-which = 어느 쪽으로 할까요?
words-unfit = <b>{ $name }</b>, 그렇게는 제가 지켜 드릴 수 없어요. 어떻게 할까요?
words-partly = 이것만 알아들어서 아직 바꾸지 않았어요. 어떻게 할까요?
words-note = 제가 지켜 드릴 수 있는 규칙으로는 읽지 못했어요. 우리끼리 약속으로 적어 둘까요?
words-no-note = 그 말은 규칙으로 읽지 못했어요. 약속은 { $longest }자씩 { $most }줄까지라서 약속으로도 적지 못했어요.
button-set-so = 네, 그렇게 해요
button-reading = { $number }번
button-only-these = 이것만 바꾸기
button-keep-as-note = ✍️ 약속으로 적기
