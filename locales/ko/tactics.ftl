# The second course.

tactics-heading = <b>전술 연습 { $number }번 · { $title }</b>
tactics-nudge = { JOSA($piece, "을/를") } 움직여 보세요.
exercise-miss-double = 둘 수 있는 수지만, 두 기물이 함께 장군을 부르지는 않아요.
exercise-miss-loss = 그러면 한의 <b>{ $reply }</b> 뒤에 손해를 봐요.
exercise-miss-gain = 그러면 한의 <b>{ $reply }</b> 뒤에 얻는 게 모자라요. 더 좋은 수가 있어요.
exercise-miss-slow = 그러면 한의 <b>{ $reply }</b> 뒤에 바로 외통이 안 돼요.

tactics-defend-task = 한이 내 기물을 노리고 있어요. <b>아무것도 잃지 않는</b> 수를 찾아보세요.
tactics-defend-praise = 잘 지켰어요. 두기 전에 상대가 무엇을 노리는지 먼저 보세요.
tactics-flee = 달아나기
tactics-protect = 지켜 주기
tactics-leg = 멱 막기

tactics-take-task = 잡는 수가 여럿이에요. 되잡히는 것까지 세어서 <b>가장 이득인 수</b>를 찾아보세요.
tactics-take-praise = 맞아요. 잡기 전에 누가 지키고 있는지 세어 보세요.
tactics-free = 공짜 찾기
tactics-cheap = 싼 기물로 잡기

tactics-fork-task = 한 수로 <b>둘을 한꺼번에 노려</b> 보세요.
tactics-fork-praise = 양걸이! 한은 하나만 살릴 수 있어요.
tactics-fork-general = 마로 궁과 차를
tactics-fork-horse = 마로 두 차를
tactics-fork-soldier = 졸 양걸이
tactics-fork-chariot = 차 양걸이
tactics-fork-elephant = 상 양걸이

tactics-pin-task = 한의 궁과 다른 기물이 <b>한 줄에</b> 서 있어요. 그걸 이용해서 기물을 얻어 보세요.
tactics-pin-praise = 궁과 한 줄에 선 기물은 약점이 돼요.
tactics-pin-attack = 묶인 마
tactics-pin-guard = 못 지키는 병
tactics-skewer = 궁 뒤의 차

tactics-screen-task = 포는 다리가 꼭 하나 필요해요. <b>포로 장군</b>을 부르면서 기물을 얻어 보세요.
tactics-screen-praise = 한이 장군을 푸는 사이에 기물을 잡아요.
tactics-screen-horse = 마가 다리 되기
tactics-screen-soldier = 졸이 다리 되기
tactics-screen-remove = 다리 하나 치우기
tactics-screen-fork = 포 양걸이

tactics-uncover-task = 차 앞의 기물이 <b>비키면 장군</b>이에요. 비키면서 기물도 노려 보세요.
tactics-uncover-praise = 장군은 차가 부르고, 기물은 졸이 잡아요.
tactics-uncover = 비키며 장군

tactics-double-task = <b>두 기물이 함께</b> 장군을 부르게 해 보세요.
tactics-double-praise = 양수겸장! 하나를 잡아도 다른 하나가 남아서, 궁이 피해야 해요.
tactics-double = 양수겸장

tactics-mate-task = 한 수로 <b>외통</b>을 만들어 보세요.
tactics-mate-praise = 실전에 자주 나오는 외통 모양이에요.
tactics-mate-double = 양수겸장 외통
tactics-mate-centre = 궁성 가운데의 차
tactics-mate-cannon = 포 외통
tactics-mate-horse = 마 외통
tactics-mate-soldiers = 두 졸 외통

tactics-two-task = <b>두 수 만에 외통</b>이 되는 첫 수를 찾아보세요.
tactics-two-praise = 궁이 어디로 피해도 다른 차가 맨 윗줄에서 외통을 만들어요.
tactics-mate-ladder = 두 차 사다리
