## The links

share-web =
    To send by KakaoTalk or by text. It also explains the rules and how the pieces move.
    { $link }
share-this-computer =
    This explains the rules and how the pieces move. It opens only on this computer.
    { $link }
share-at-home =
    This explains the rules and how the pieces move. It opens only on the same Wi-Fi.
    { $link }
invitation-at-home = In a browser on the same Wi-Fi: { $link }
share-group =
    To use these rules in another Telegram group:
    { $link }
share-how =
    { $count ->
        [0] Anyone with the link can see this card.
       *[other] Anyone with the link can see this card and who has agreed to it ({ $count }).
    } Share it again when it changes.
share-no-web = This bot has no web address, so there is no link to open in KakaoTalk. There will be one when its operator sets <code>JANGGI_PUBLIC_URL</code>. Until then, save and send the picture from <code>/rules</code>.
share-full = A chat may share { $most } different cards in { $days } days, so no new link was made. The earlier links still open.
share-gone = This link's card cannot be found. The link was cut short, or the card has been erased. Ask its sender for a new one.
share-outdated = This link is out of date. Ask its sender to make a new one with <code>/share</code>.
preview-subtitle = { $basis }{ $notes ->
    [0] {""}
    [one] {" "}· 1 note
   *[other] {" "}· { $notes } notes
}
preview-signers = { $count } agreed: { $names }

## A card that is offered to another group

offer-card = These rules came with the link.
offer-locked = This chat's rules are locked, so only an admin can replace them with these.
offer-has-it = This chat already has those rules.
offer-ask = Make these the rules of this chat?
offer-loses-card = The present card goes, with its title and notes: { $title } · { $basis }
offer-loses-names = The names of those who have agreed ({ $count }) are cleared.
button-use-card = Use these rules here
agree-use-card = Yes, use them

## The page

shared-rules = The rules explained
shared-pieces = How the pieces move
shared-ours = How we play it
shared-diagram = Diagram: { $name }
shared-footer = This is the card as it was shared. Later changes do not show here.
shared-top = Back to the top
shared-pass =
    Passing
    You give up your turn without moving a piece. Nobody may pass in check or in bikjang.
shared-bikjang =
    Bikjang
    The two generals face each other on one file, with nothing between them.
    Where bikjang is played, the player on turn breaks it by moving the general or blocking the file. If they accept it instead, the game ends.
shared-score =
    Points and decisions
    Your score is the sum of the values of your pieces on the board. Han gets a bonus, so scores are never level.
    A decision settles a game that ends without checkmate.
shared-repetition =
    Repetition
    A position is the same if every piece stands where it stood and the same side is to move. A game that only repeats itself never ends, so some rules forbid that.
shared-limit =
    Move limit
    A limit keeps a game from running too long. The moves of both sides are counted together, and a pass is a move.
shared-undo =
    Taking back
    You take back a bad move, and the game returns to where it stood before it.
shared-hint =
    Hints
    A player is told a good move.
shared-clock =
    Time
    Your time runs only on your turn, and you lose if it runs out. With byoyomi you still get a set time for each move once your main time is gone.
shared-handicap =
    Handicap
    When one player is much stronger, they take Han and give up pieces. Han then moves first.
