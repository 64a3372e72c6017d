## Levels

button-level = { $level }단계와 두기
setup-against = 🤖 상대는 { $who }예요.
button-levels = 단계 고르기
level-harder = 🎉 { $level }단계에 도전해 볼까요?
level-easier = 조금 쉬운 { $level }단계와 둬 볼까요?
level-no-ranks = 컴퓨터의 단계가 몇 급, 몇 단인지는 재 보지 못해서 몰라요. 먼저 { $level }단계와 둬 보고 올리거나 내려 보세요.

## Warnings at the lowest levels

coach-mate = ⚠️ 조심해요! { JOSA($piece, "이/가") } { JOSA($to, "으로/로") } 오면 외통이에요.
coach-mate-follows = ⚠️ 조심해요! 장군을 받고 나서도 외통을 당할 수 있어요.
coach-ending = ⚠️ 이렇게 두면 판이 바로 끝나요: { $moves }
slip-cheap = 💡 { $at }의 { JOSA($piece, "을/를") } 너무 싸게 내줬어요.

## Why a hint is good

purpose-mate = 외통이에요.
purpose-mate-next = 상대가 어떻게 두어도 다음 수에 외통이에요.
purpose-ends-won = 판이 끝나고 이겨요.
purpose-ends-drawn = 판이 끝나고 비겨요.
purpose-ends-lost = 판이 끝나고 져요. 더 나은 수를 찾지 못했어요.
purpose-answers-check = 장군에서 벗어나요.
purpose-breaks-bikjang = 빅장을 풀어요.
purpose-stops-mate = 상대가 노리던 외통을 막아요.
purpose-wins = { JOSA($piece, "을/를") } 잡아 { $points }점 이득이에요.
purpose-trades = { JOSA($piece, "과/와") } 맞바꿔요.
purpose-sacrifices = { JOSA($piece, "을/를") } 잡지만, 되잡히면 { $points }점 손해예요.
purpose-offers = 이렇게 두면 { JOSA($piece, "이/가") } 잡힐 수 있어요.
purpose-takes = { JOSA($piece, "을/를") } 잡아요.
purpose-saves = 잡힐 뻔한 { JOSA($piece, "을/를") } 살려요.
purpose-checks = 장군을 불러요.
purpose-threatens-mate = 다음 수에 외통을 노려요.
purpose-attacks = { JOSA($piece, "을/를") } 노려요.
purpose-safe = 당장 잃는 기물이 없는 조용한 수예요.
purpose-far = 여러 수 뒤를 내다본 수라서, 이유를 짧게 말하기 어려워요.

## Formations

formation-on-given = 포진은 처음 차림에서 시작하는 판에서만 고를 수 있어요.
formation-heading = 📖 <b>{ $name } 포진</b> · { $plies }/{ $last }수
formation-order = 초의 순서: { $moves }
formation-next = 다음 수: { $sign } <b>{ $next }</b>
formation-built = { $name } 포진을 다 짰어요.
practice-next = 📖 { $name } 포진의 다음 수: <b>{ $next }</b>
practice-waits = 📖 지금 { $name } 포진 순서대로 두면 기물을 잃을 수 있어요. 위험한 곳부터 살펴봐요.
practice-over = 📖 { $name } 포진은 더 이어 갈 수 없어요. 이제 마음껏 둬 보세요.
formation-lacks-pieces = 이 접장기에서는 포진에 필요한 기물이 빠져요. 접장기 없이, 또는 차만 떼고 열어 주세요.
practice-done = 📖 { $name } 포진을 다 짰어요. 이제 마음껏 둬 보세요.
button-practise = 내가 연습하기
button-face-formation = 상대해 보기
button-step-through = 한 수씩 보기
button-openings = 실전 포진 보기

## What people played

opening-heading = 📖 <b>실전 포진</b>
opening-setups = 차림: 초 { $cho }, 한 { $han }
opening-reached = 실전 { $games }판에서 { $sign } { JOSA($side, "이/가") } 둔 수예요.
opening-move = • <b>{ $name }</b> · { $counts }
opening-counts = { $games }판 · 승률 { $percent }%
opening-games = { $games }판
opening-legend = 승률은 그 수를 둔 쪽의 것이고, 무승부는 반으로 쳐요. 좌우가 뒤집힌 판도 함께 셌어요.
opening-unknown = 이 국면은 실전에 드물게 나와서 알려 줄 통계가 없어요.
opening-illegal = { $number }수째는 { $side } 차례인데, “{ $typed }” 수는 둘 수 없어요.
opening-too-long = 수순은 { $longest }수까지 적을 수 있어요.
button-other-setup = { $side } 차림 바꾸기
button-last-known = 통계가 있는 곳으로
button-known-moves = 📖 실전에서 둔 수
review-left = 📖 <b>{ $played }</b>에서 알려진 길을 벗어났어요. 가장 많이 둔 수: { $usual } ({ $counts })
review-known-until = 📖 <b>{ $played }</b>까지 알려진 길로 뒀어요.
review-known-throughout = 📖 마지막 국면까지 알려진 길이에요.
