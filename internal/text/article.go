package text

// A hand in an article.
var (
	ArticleHand   = Phrase{"Mahjong hand: {0}", "麻将手牌：{0}", "麻將手牌：{0}"}
	ArticleAnswer = Phrase{"Mahjong hand, with its answer: {0}", "麻将手牌及答案：{0}", "麻將手牌及答案：{0}"}
	ArticleQuiz   = Phrase{"Mahjong quiz: {0}", "麻将小测验：{0}", "麻將小測驗：{0}"}
	UnknownView   = Phrase{"There is no view “{0}”. Use hand, answer or quiz.", "没有“{0}”这种显示方式，请用 hand、answer 或 quiz。", "沒有「{0}」這種顯示方式，請用 hand、answer 或 quiz。"}
	NothingToShow = Phrase{"There is no hand to show.", "没有可显示的手牌。", "沒有可顯示的手牌。"}
	NoAnswerFor   = Phrase{"{0} tiles have no answer: add one, or take one away.", "{0} 张牌算不出结果，请加一张或减一张。", "{0} 張牌算不出結果，請加一張或減一張。"}
	ArticleLoads  = Phrase{"Loading…", "正在加载…", "正在載入…"}
	ArticleFailed = Phrase{"The hand could not be loaded.", "手牌加载失败。", "手牌載入失敗。"}
)

// Its quiz.
var (
	QuizWaits   = Phrase{"Which tiles is this hand waiting for?", "这手牌听什么？", "這手牌聽什麼？"}
	QuizUseful  = Phrase{"Which tiles bring this hand closer?", "摸到哪些牌能进一步？", "摸到哪些牌能進一步？"}
	QuizDiscard = Phrase{"Which tile would you discard?", "这手牌打哪张？", "這手牌打哪張？"}
	QuizReading = Phrase{"What does this hand make?", "这手牌是什么牌型？", "這手牌是什麼牌型？"}
	QuizTapAll  = Phrase{"Tap them all, then check.", "全部点出来，再对答案。", "全部點出來，再對答案。"}
	QuizCheck   = Phrase{"Check", "对答案", "對答案"}
	QuizReveal  = Phrase{"Show the answer", "直接看答案", "直接看答案"}
	QuizAgain   = Phrase{"Try again", "再做一次", "再做一次"}
	QuizRight   = Phrase{"✓ Right!", "✓ 答对了！", "✓ 答對了！"}
	QuizWrong   = Phrase{"✕ Not quite.", "✕ 不太对。", "✕ 不太對。"}
	QuizMissed  = Phrase{"Missed", "漏了", "漏了"}
	QuizExtra   = Phrase{"Wrong", "选错了", "選錯了"}
	QuizAsGood  = Phrase{"Your choice is as good as the one below", "你的选择和下面的一样好", "你的選擇和下面的一樣好"}
	QuizYours   = Phrase{"Your choice", "你的选择", "你的選擇"}
)

// Embedding it, and its picture.
var (
	EmbedShows = Phrase{"What readers see", "读者看到的内容", "讀者看到的內容"}
	EmbedViews = [...]Phrase{
		{"Calculator", "计算器", "計算器"}, {"Tiles", "只有手牌", "只有手牌"}, {"Answer", "带答案", "帶答案"}, {"Quiz", "小测验", "小測驗"},
	}
	EmbedPreview  = Phrase{"Preview", "预览", "預覽"}
	SavePicture   = Phrase{"Save as a picture", "存为图片", "存成圖片"}
	PictureFailed = Phrase{"The browser could not make the picture.", "浏览器没能生成图片。", "瀏覽器沒能產生圖片。"}
)

// An author's own quiz, and a program's call.
var (
	AuthorsAnswer   = Phrase{"The author’s answer", "作者的答案", "作者的答案"}
	OurAnswer       = Phrase{"The calculator’s answer", "计算器的答案", "計算器的答案"}
	OwnAnswer       = Phrase{"Your own answer (optional)", "你的答案（可不填）", "你的答案（可不填）"}
	OwnExplanation  = Phrase{"Your explanation (optional)", "你的讲解（可不填）", "你的講解（可不填）"}
	NoSuchPick      = Phrase{"The answer “{0}” has a tile that the reader cannot pick.", "答案“{0}”里有读者选不到的牌。", "答案「{0}」裡有讀者選不到的牌。"}
	LongExplanation = Phrase{"The explanation is too long: at most {0} characters.", "讲解太长了：最多 {0} 个字。", "講解太長了：最多 {0} 個字。"}
	NoSuchOption    = Phrase{"There is no option “{0}”.", "没有“{0}”这个选项。", "沒有「{0}」這個選項。"}
)
