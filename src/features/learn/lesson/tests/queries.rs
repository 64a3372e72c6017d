use super::*;

#[test]
fn a_page_is_read_from_what_it_displays() {
    for page in Topic::all().map(HelpPage::Topic).chain([HelpPage::Menu, HelpPage::read("zzz")]) {
        assert_eq!(HelpPage::read(&page.to_string()), page);
    }
    for page in Chapter::ALL.map(GuidePage::Chapter).into_iter().chain([GuidePage::Start, GuidePage::Summary]) {
        assert_eq!(GuidePage::read(&page.to_string()), page);
    }
}

/// Buttons stay in chats for years.
#[test]
fn buttons_keep_their_words() {
    let topics: Vec<String> = Topic::all().map(|topic| topic.to_string()).collect();
    let kept = "checkmate bikjang check block setup repetition pass advantage chariot cannon horse elephant soldier \
        general guard computer replay ending diagonals limit score commands rules \
        tips first pieces notation board topics";
    for word in kept.split(' ') {
        assert!(topics.iter().any(|topic| topic == word), "{word}");
    }
    let pages = [GuidePage::Start, GuidePage::Chapter(Chapter::Goal), GuidePage::Summary];
    assert_eq!(pages.map(|page| page.to_string()), ["", "1", "summary"]);
}
