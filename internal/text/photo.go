package text

// Reading a hand from a photo.
var (
	TakePhoto     = Phrase{"Read a photo of your hand", "拍照识别手牌", "拍照辨識手牌"}
	PhotoTitle    = Phrase{"From a photo", "拍照识别", "拍照辨識"}
	ReadingPhoto  = Phrase{"Reading the picture. It stays on this device.", "正在识别，照片不会离开本机。", "正在辨識，照片不會離開本機。"}
	CheckPhoto    = Phrase{"Check each tile. Tap one to change it.", "请逐张核对，点一张可以修改。", "請逐張核對，點一張可以修改。"}
	CheckDoubts   = Phrase{"Check the tile with a ?. Tap any tile to change it.|Check the {0} tiles with a ?. Tap any tile to change it.", "请核对带问号的 {0} 张，点一张可以修改。", "請核對帶問號的 {0} 張，點一張可以修改。"}
	DoubtfulName  = Phrase{"{0} (not sure)", "{0}（不确定）", "{0}（不確定）"}
	TheRow        = Phrase{"The row in your photo", "照片里的这排牌", "照片裡的這排牌"}
	MaybeThese    = Phrase{"Or is it one of these?", "是不是这几张？", "是不是這幾張？"}
	ItIsRight     = Phrase{"It is right", "没错", "沒錯"}
	AddTile       = Phrase{"Add a tile", "加一张", "加一張"}
	TapToAdd      = Phrase{"Tap the tile to add.", "点出要加的牌。", "點出要加的牌。"}
	LaidDown      = Phrase{"Declared", "已吃碰杠", "已吃碰槓"}
	UseThese      = Phrase{"Use these", "就用这些", "就用這些"}
	TileCount     = Phrase{"1 tile|{0} tiles", "共 {0} 张", "共 {0} 張"}
	OtherPhoto    = Phrase{"New photo", "重拍", "重拍"}
	NoRow         = Phrase{"No row of tiles was found.", "没有找到成排的牌。", "沒有找到成排的牌。"}
	PhotoAdvice   = Phrase{"Stand the tiles in one row, facing the camera. Come close, so that the row fills the width of the picture, and keep glare and fingers off it.", "把牌排成一排，牌面朝镜头。靠近一些，让这排牌占满画面的宽度，避开反光，别让手指挡住。", "把牌排成一排，牌面朝鏡頭。靠近一些，讓這排牌佔滿畫面的寬度，避開反光，別讓手指擋住。"}
	NotAPicture   = Phrase{"This browser cannot open that file as a picture. Use a JPEG, PNG or WebP.", "浏览器没法把这个文件当图片打开。请用 JPEG、PNG 或 WebP。", "瀏覽器沒法把這個檔案當圖片開啟。請用 JPEG、PNG 或 WebP。"}
	PhotoTooLarge = Phrase{"The file is too large: a picture has at most {0} MB.", "文件太大：图片最多 {0} MB。", "檔案太大：圖片最多 {0} MB。"}
	NoReader      = Phrase{"The photo reader could not be loaded. It needs a connection the first time.", "识别程序加载失败。第一次使用需要联网。", "辨識程式載入失敗。第一次使用需要連網。"}
)
