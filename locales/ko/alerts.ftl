## Notifications in a browser

alert-turn = 🔴 둘 차례예요
alert-check = 🔴 장군! 둘 차례예요
alert-setup = 🔴 상차림을 고를 차례예요
alert-reminder = 🔔 하루째 둘 차례예요
alert-clock = ⏳ 시간이 { $left } 남았어요
alert-resuming = ▶️ { $left } 뒤에 판을 이어서 둬요
alert-asked = { JOSA($who, "이/가") } 답을 기다려요
alert-answer-in-room = 눌러서 방에서 답해 주세요.
alert-challenge = { JOSA($who, "이/가") } 한 판 두자고 해요
alert-see-rules = 눌러서 규칙을 보고 답해 주세요.
alert-over = 판이 끝났어요
alert-cancelled = 판이 취소됐어요
alert-fixture = 🏁 { JOSA($who, "과/와") } 둘 판이 정해졌어요
alert-fixtures = 🏁 둘 판이 { $count }판 생겼어요
alert-ready = 🙋 { JOSA($who, "이/가") } 둘 준비가 됐어요
alert-deadline = 🔔 대회 기한이 { $left } 남았어요
alert-unrecorded = 🔔 나무판 결과를 적어 주세요
push-has-chat = 알림은 대화방 앱으로 가요. 여기서는 따로 켜지 않아도 돼요.
push-unknown-service = 이 브라우저의 알림은 보낼 수 없어요. 크롬, 삼성 인터넷, 사파리, 파이어폭스, 엣지에서 켜 주세요.
push-app-name = 장기

## The preview of a link that says whose move it is

turn-preview-move = 둘 차례예요
turn-preview-check = 장군! 둘 차례예요
turn-preview-setup = 상차림을 골라요
turn-preview-open = 눌러서 장기판 열기
turn-preview-over = 판이 끝났어요
