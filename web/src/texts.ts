/** The page's own texts, in English and Traditional Chinese. The core words all results. */
import { computed } from "@preact/signals";

import { fieldInAddress } from "./address";

export type Wording = readonly [english: string, chinese: string];

/** A link may spell it in any case, such as zh-tw or zh_Hant. */
const startsIn = document.documentElement.lang;
export const language = computed(() =>
  /^zh/i.test(fieldInAddress("lang") ?? startsIn) ? "zh-TW" : "en",
);

const TEXTS = {
  // The page
  title: ["The showhand classroom", "showhand 機率教室"],
  language: ["Language", "語言"],
  play: ["Poker", "換牌撲克"],
  formulas: ["Formulas", "計算公式"],
  ask: ["Ask", "提問"],
  simulation: ["Simulation", "模擬"],
  audit: ["Audit", "公平性檢驗"],
  homework: ["Homework", "作業"],
  views: ["Views", "頁面"],
  code: ["The same in R and Python", "用 R 與 Python 重現"],
  table: ["Table", "表格"],
  about: [
    "showhand {version}. This page works with no network, and sends nothing anywhere.",
    "showhand {version}。本頁不需要網路，也不會傳送任何資料。",
  ],
  licence: [
    "It is free software under the GPL, version 3 or later. Its source is in showhand's source package, and that of the GNU Scientific Library is at gnu.org/software/gsl.",
    "本頁是採用 GPL 第 3 版或更新版本的自由軟體。原始碼在 showhand 的原始碼套件中，GNU 科學函式庫的原始碼在 gnu.org/software/gsl。",
  ],
  working: ["Working…", "計算中……"],
  stopped: ["Stopped.", "已停止。"],
  timed_out: [
    "This takes long, so it was stopped. Press Answer to go on.",
    "計算太久，已先停止。請按「求解」繼續。",
  ],
  remove: ["Remove", "移除"],
  broken: [
    "The work broke off, perhaps for lack of memory or in a browser from before 2023: {cause}",
    "計算中斷了，可能是記憶體不足，或瀏覽器早於 2023 年：{cause}",
  ],
  stop: ["Stop", "停止"],
  failed: ["That did not work:", "無法完成："],
  not_whole: [
    '{name} must be a whole number from {least} to {most}, not "{typed}".',
    "{name}必須是 {least} 到 {most} 的整數，不能是「{typed}」。",
  ],
  seed: ["Seed", "亂數種子"],
  seed_hint: [
    "The same seed always gives the same run. Leave the box empty, and a new seed is drawn.",
    "相同的亂數種子一定得到相同的結果。留白則會抽一個新的種子。",
  ],
  new_seed: ["Again, with a new seed", "換新的種子再來一次"],

  // Decks and sources
  deck: ["Deck", "牌組"],
  deck_from: ["{size} cards: {rank} to A", "{size} 張：{rank} 到 A"],
  short_deck: ["Short deck: 36 cards", "短牌：36 張"],
  hong_kong: ["Hong Kong: 28 cards", "港式：28 張"],
  deuces_wild: ["52 cards, twos wild", "52 張，2 是百搭"],
  joker: ["52 cards and a joker", "52 張加一張鬼牌"],
  numbered_cards: ["Cards 1 to 6, put back", "1 到 6 的牌，取後放回"],
  game: ["Poker game", "撲克玩法"],
  no_game: ["None", "不指定"],
  draw_from: ["Draw from", "抽取來源"],
  from_cards: ["Cards", "撲克牌"],
  urn: ["An urn", "袋子"],
  die: ["A die", "骰子"],
  coin: ["A coin", "硬幣"],
  stages: ["Stages", "多個階段"],
  kind: ["Source", "來源"],
  contents: ["It has", "內容"],
  numbered: ["the numbers from 1 up", "從 1 開始的號碼"],
  listed: ["a list of items", "自訂項目"],
  size: ["Up to", "最大號碼"],
  item: ["Item {place}", "項目 {place}"],
  how_many: ["How many", "個數"],
  weight: ["Weight", "權重"],
  add_item: ["Add an item", "新增項目"],
  after_draw: ["A drawn item", "取出之後"],
  stays_out: ["stays out", "不放回"],
  goes_back: ["goes back", "放回"],
  brings_more: ["goes back with more like it", "放回，並加入同類的球"],
  more_added: ["How many more", "加入幾個"],
  chance_of_heads: ["Chance of heads", "正面的機率"],
  stage: ["Stage {place}", "第 {place} 階段"],
  stage_name: ["Its name in questions", "在問題中的名稱"],
  when: ["If the last stage gave", "若前一階段出現"],
  add_choice: ["Add a source for another outcome", "為另一種結果新增來源"],
  remove_source: ["Remove this source", "移除這個來源"],
  remove_stage: ["Remove this stage", "移除這個階段"],
  add_stage: ["Add a stage", "新增階段"],
  no_name: [
    "An item, a stage or an outcome has no name yet. Fill in its box, or remove it.",
    "有項目、階段或結果還沒有名稱。請填好它的欄位，或將它移除。",
  ],
  in_use: ["In use: {fields}", "使用中：{fields}"],
  needs_throws: [
    "An audit needs each throw, in the order thrown. If these are throws, name their columns under “The layout of the record”.",
    "檢驗需要依序列出每一次的結果。如果這些就是各次的結果，請在紀錄的格式中指定它們的欄位。",
  ],
  bad_name: [
    '"{name}" will not do as a name. Each item, outcome and stage needs one of its own, and that of a stage is one word.',
    "「{name}」不能當作名稱。每個項目、結果和階段都要有各自的名稱，階段的名稱必須是一個詞。",
  ],

  // Poker
  next_seed: ["Seed for the next game", "下一場的亂數種子"],
  this_seed: ["This game has the seed {seed}.", "本場的亂數種子是 {seed}。"],
  new_game: ["New game", "重新開始"],
  deal: ["Deal", "發牌"],
  draw: ["Draw", "換牌"],
  hold: ["Choose the cards to keep", "請選擇要保留的牌"],
  your_hand: ["Your hand", "你的手牌"],
  kept: ["keep", "保留"],
  welcome: [
    "Each round costs the stake. Keep any cards, and draw the others once.",
    "每局先付賭注。可保留任意幾張牌，其餘的換一次。",
  ],
  cards_left: [
    "{count} cards are left in the deck. It is shuffled before a deal when 10 or fewer are left.",
    "牌堆還剩 {count} 張。剩下 10 張以下時，發牌前會重新洗牌。",
  ],
  score: ["Score: {score}", "分數：{score}"],
  hand: ["Hand", "牌型"],
  pays: ["Pays (stake {stake})", "得分（賭注 {stake}）"],
  paid: ["That pays {pay}.", "得 {pay} 分。"],
  best: ["No other choice was better.", "沒有比這更好的選擇。"],
  about_as_good: ["Your choice was about as good as the best.", "你的選擇和最佳選擇差不多一樣好。"],
  mistake: ["Your choice gave away {cost} points on average.", "你的選擇平均少得 {cost} 分。"],
  advice: [
    "With the {count} cards that were left, keeping {cards} pays {pay} on average.",
    "以當時剩下的 {count} 張牌計算，保留 {cards}，平均可得 {pay} 分。",
  ],
  best_hold: [
    "The best choice was to keep {cards}, which pays {pay}.",
    "最佳選擇是保留 {cards}，平均可得 {pay} 分。",
  ],
  nothing: ["no card", "零張牌"],
  over: [
    "Game over: the score no longer covers the stake. Press New game to play again.",
    "遊戲結束：分數已不夠付賭注。請按「重新開始」再玩一場。",
  ],
  last_round: [
    "Game over: a game here has at most {most} rounds. Press New game to play again.",
    "遊戲結束：一場最多 {most} 局。請按「重新開始」再玩一場。",
  ],
  bad_moves: [
    "The address holds no game that can be played, so this is a new one.",
    "網址中的牌局無法重現，所以重新開始了一場。",
  ],
  go_back: ["Back to the game before", "回到上一場"],

  // Ask
  exercise: ["Classic exercises", "經典習題"],
  own_question: ["Your own question", "自訂問題"],
  find: ["Find", "要求"],
  probability: ["the probability of an event", "事件的機率"],
  distribution: ["the distribution and the mean of a number", "數值的分配與期望值"],
  event: ["The probability that", "要求機率的事件"],
  of: ["The distribution of", "要求分配的數值"],
  second: ["Jointly with", "聯合另一個數值"],
  given: ["Given that", "已知條件"],
  until: ["Draw until", "一直抽到"],
  draws: ["Number drawn", "抽取個數"],
  shared: ["Shared cards", "公共牌張數"],
  known: ["Known cards", "已知的手牌"],
  board: ["Known shared cards", "已知的公共牌"],
  dead: ["Cards out of the deck", "已不在牌堆的牌"],
  more: ["Conditions, waiting, known cards and the seed", "條件、等待、已知的牌與亂數種子"],
  solution: ["Worked solution", "解題過程"],
  simulated: ["Simulation", "模擬"],
  print: ["Print", "列印"],
  about_items: ["dice, coins and urns", "骰子、硬幣與袋子"],
  about_stages: ["a stage, by its name", "用名稱指定階段"],
  no_exact: [
    "The exact answer is out of reach, so there is only a simulation.",
    "無法求出精確值，所以只做模擬。",
  ],
  deals: ["Trials", "試驗次數"],
  players: ["Players", "玩家人數"],
  run_ask: ["Answer", "求解"],
  press_answer: ["Press Answer to work out this question.", "請按「求解」來計算這個問題。"],
  no_event: [
    "Type a question, such as aces >= 1, or pick an exercise.",
    "請輸入問題（例如 aces >= 1），或選一道習題。",
  ],
  held: ["Event held", "事件發生"],
  estimate: ["Estimate", "估計值"],
  interval: ["95% interval", "95% 信賴區間"],
  intervals_hint: [
    "The orange line is the exact answer. About 19 intervals in 20 cross it.",
    "橘線是精確值。大約每 20 個區間中，有 19 個會涵蓋它。",
  ],
  vocabulary: ["How to write a question", "如何寫問題"],
  about_counts: ["how many", "張數"],
  about_cards: ["certain cards, also as 黑桃A or As", "特定的牌，也可以寫成黑桃A"],
  about_ranks: ["ranks (2 to 14)", "點數（2 到 14）"],
  about_shape: ["shape", "花色或點數的分布"],
  about_category: ["poker hand", "牌型"],
  about_order: ["the order dealt", "發牌順序"],
  about_table: ["several players", "多位玩家"],
  about_logic: ["joining conditions", "組合條件"],
  held_of: ["{count} of {total}", "{count}／{total}"],

  // Simulation
  cards: ["Cards in a hand", "每手張數"],
  hands: ["Hands to deal", "要發的手數"],
  start: ["Start", "開始"],
  press_start: ["Not started. Press Start to deal.", "尚未開始。請按「開始」發牌。"],
  running: [
    "Running: {dealt} of {goal} dealt. Seed {seed}.",
    "執行中：已發 {dealt} 手，共 {goal} 手。亂數種子 {seed}。",
  ],
  halted: [
    "Stopped: {dealt} of {goal} dealt. Seed {seed}.",
    "已停止：已發 {dealt} 手，共 {goal} 手。亂數種子 {seed}。",
  ],
  finished: [
    "Finished: {dealt} of {goal} dealt. Seed {seed}.",
    "已完成：已發 {dealt} 手，共 {goal} 手。亂數種子 {seed}。",
  ],

  // Audit
  paste: ["Paste hands, throws or a hand history", "貼上手牌、擲骰結果或牌局紀錄"],
  paste_hint: [
    "One hand on each line. A card may be typed as A♠, As or 黑桃A.",
    "每行一手。每張牌可以寫成黑桃A、A♠ 或 As。",
  ],
  private: ["Your files and text never leave this browser.", "你的檔案和文字不會離開這個瀏覽器。"],
  run_audit: ["Audit the pasted text", "檢驗貼上的紀錄"],
  upload: ["Or choose files: text, CSV, zip or gzip", "或選擇檔案：文字檔、CSV、zip 或 gzip"],
  layout: ["The layout of the record", "紀錄的格式"],
  columns: ["Columns with the cards or throws", "牌或結果所在的欄位"],
  cards_in_record: ["Cards or throws in each row", "每列的張數或次數"],
  group: ["Hands in a deal, or the column that names the deal", "每局的手數，或標示牌局的欄位"],
  by: ["The column that names the player or student", "標示玩家或學生的欄位"],
  suspicion: ["A suspicion of your own, such as aces >= 1", "自訂要檢驗的事件，例如 aces >= 1"],
  hero: ["In hand histories, the player", "牌局紀錄的主角"],
  ordered: ["The cards stand in the order dealt", "牌是依照發出的順序記錄的"],
  skip_bad: ["Leave out rows that cannot be read", "略過無法讀取的行"],
  layout_hint: [
    "Leave a box empty, and it is worked out from the record.",
    "留白的欄位會從紀錄推斷。",
  ],
  press_audit: [
    "Paste a record and press the button, or choose a file.",
    "請貼上紀錄後按下按鈕，或選擇檔案。",
  ],
  the_box: ["The pasted text", "貼上的文字"],
  too_large: [
    "{file} is too large: the limit here is {most} MB, unpacked.",
    "{file} 太大了：這裡的上限是解壓縮後 {most} MB。",
  ],
  damaged: ["{file} is damaged, and cannot be unpacked.", "{file} 已損毀，無法解壓縮。"],
  no_files: ["The archive has no files.", "壓縮檔中沒有檔案。"],
  other_encoding: [
    'Choose another under "Encoding of the file". Excel in Taiwan often saves as Big5.',
    "請在「檔案編碼」改選另一種。台灣的 Excel 通常存成 Big5。",
  ],
  look_at_layout: [
    'The settings under "The layout of the record" may help.',
    "「紀錄的格式」中的設定也許有幫助。",
  ],
  encoding: ["Encoding of the file", "檔案編碼"],
  not_text: [
    "{file} is not a text file. Save it as CSV and upload that, or copy the hands and paste them into the box.",
    "{file} 不是文字檔。請另存成 CSV 後再上傳，或複製牌局紀錄，貼到文字框中。",
  ],
  wrong_encoding: [
    '{file} is not in {encoding}. Choose another under "Encoding of the file". Excel in Taiwan often saves as Big5.',
    "{file} 的編碼不是 {encoding}。請在「檔案編碼」改選另一種。台灣的 Excel 通常存成 Big5。",
  ],
  line: ["Line {line} reads:", "第 {line} 行的內容："],
  adjusted_hint: [
    "The more tests are run, the likelier it is that one has a small p by chance. The adjusted p allows for that: it is p times the number of tests, and at most 1 (Bonferroni's rule). A test fails if it is 0.05 or less. A dash marks a test that is no part of the verdict.",
    "檢定做得越多，越容易碰巧出現很小的 p 值。校正後 p 值把這一點算進去：它是 p 值乘以檢定的個數，最大為 1（邦費羅尼校正）。校正後 p 值不超過 0.05，該檢定就不通過。「-」表示該檢定不列入結論。",
  ],

  // Homework
  for_practice: [
    "This is for practice. It keeps no marks, and hides nothing from a determined student.",
    "這只是練習：不會記錄成績，有心的學生也能直接找到答案。",
  ],
  how_to_set: [
    'To set homework, work out a question in Ask, and press "Add to homework". Then word it here, and hand it out.',
    "要出作業，請先在「提問」求解一道題，再按「加入作業」。然後在這裡寫題目文字，再發給學生。",
  ],
  add_to_homework: ["Add to homework", "加入作業"],
  homework_title: ["Title", "標題"],
  task: ["Question {place}", "第 {place} 題"],
  wording: ["The question in your own words", "題目文字"],
  its_probability: ["Find the probability that", "求這個事件的機率："],
  its_mean: ["Find the mean of", "求這個數值的期望值："],
  open_in_ask: ["Open in Ask", "在「提問」中開啟"],
  hand_out: ["Hand it out", "發給學生"],
  student_link: ["The students' link", "給學生的連結"],
  link_hint: [
    "The link works for those who can reach this page. If you opened it from a disk, hand out the file.",
    "連得到本頁的人才能使用連結。如果本頁是從磁碟開啟的，請改發檔案。",
  ],
  save_file: ["Save as a file", "存成檔案"],
  as_student: ["See it as a student", "以學生身分檢視"],
  edit_homework: ["Edit this homework", "編輯這份作業"],
  your_answer: ["Your answer", "你的答案"],
  answer_hint: [
    "Type a fraction, a decimal with three digits or more, or an expression such as C(4,2)/C(52,2).",
    "可以輸入分數、至少三位有效數字的小數，或像 C(4,2)/C(52,2) 這樣的算式。",
  ],
  check: ["Check", "檢查"],
  exact: ["Right.", "答對了。"],
  rounded: ["Right, as far as it is rounded.", "答對了（在四捨五入的範圍內）。"],
  rough: [
    "Close. Round it to at least three significant digits.",
    "很接近。請四捨五入到至少三位有效數字。",
  ],
  wrong: ["Not right. Try again, or open the solution.", "不對。請再試一次，或打開解答。"],
  show_solution: ["Open the solution", "打開解答"],
} as const satisfies Record<string, Wording>;

export type TextKey = keyof typeof TEXTS;

export function isTextKey(key: string): key is TextKey {
  return Object.hasOwn(TEXTS, key);
}

export function inLanguage([english, chinese]: Wording): string {
  return language.value === "en" ? english : chinese;
}

export function text(key: TextKey, values: Readonly<Record<string, string | number>> = {}): string {
  return inLanguage(TEXTS[key]).replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function withCommas(number: number | string): string {
  return Number(number).toLocaleString("en");
}

export function sixDigits(number: number): string {
  return String(Number(number.toPrecision(6)));
}
