// Opens what the page's key leads to: a table, or a game to study.

import { key, language, studyStart } from "./connection.js";
import { byId } from "./dom.js";
import { openStudy } from "./study_page.js";
import { openTable } from "./table_page.js";
import { followTheme } from "./theme.js";
import { words } from "./words.js";

followTheme();
document.documentElement.lang = language() ?? document.documentElement.lang;
if (!key) {
  byId("absent").textContent = words().noTable;
} else if (studyStart === null) {
  openTable();
} else {
  void openStudy(studyStart);
}
