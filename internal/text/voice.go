package text

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// Voice is a language as the players of one rule set speak it.
type Voice struct {
	Language Language
	dialect  *dialect
}

// Plain is the language with no rule set's own words.
func (l Language) Plain() Voice { return Voice{Language: l} }

// At returns the language as it is spoken at a table.
func (l Language) At(table engine.Preset) Voice { return Voice{l, dialects[table]} }

// dialect swaps, in each language, the common words for the table's own. Where
// two start alike the earlier wins, and a word that stands for itself is spared.
type dialect [len(Languages)]*strings.Replacer

func swaps(words Phrase) *dialect {
	var d dialect
	for l, pairs := range words {
		if pairs != "" {
			d[l] = strings.NewReplacer(strings.FieldsFunc(pairs, func(r rune) bool { return r == '>' || r == ',' })...)
		}
	}
	return &d
}

var dialects = map[engine.Preset]*dialect{
	engine.Hangzhou:  swaps(Phrase{"", "癞子>财神", "癞子>財神,百搭>財神"}),
	engine.Guangdong: swaps(Phrase{"", "癞子>鬼牌", "百搭>鬼牌"}),
	engine.Wuhan:     swaps(Phrase{"", "亮出>杠出", "亮出>槓出,百搭>癩子"}),
	engine.Nanchang:  swaps(Phrase{"", "癞子>精", "百搭>精"}),
	engine.Wenzhou:   swaps(Phrase{"", "癞子>财神", "百搭>財神"}),
	engine.Fuzhou:    swaps(Phrase{"", "癞子>金", "百搭>金"}),
	engine.Tianjin:   swaps(Phrase{"", "癞子>混儿", "百搭>混兒"}),
	engine.MCR:       swaps(Phrase{"", "平胡>基本和型,胡>和", "胡>和"}),
	engine.Riichi: swaps(Phrase{
		"Chow>Chi,chow>chi,Pung>Pon,pung>pon,Concealed kong>Closed kan,concealed kong>closed kan,Kong>Kan,kong>kan,Self-draw>Tsumo,self-draw>tsumo,On a discard>Ron",
		"平胡>基本和型, 分> 点,圈风>场风,门风>自风,碰碰胡>对对和,点炮胡>荣和,胡>和,一条龙>一气通贯,条>索",
		" 分> 點,圈風>場風,門風>自風,碰碰胡>對對和,放槍胡>榮和,胡>和,一條龍>一氣通貫,條>索",
	}),
	engine.HongKong: swaps(Phrase{
		"",
		"平胡>基本糊型,碰碰胡>对对糊,点炮胡>食出铳,胡了>食糊,胡牌>食糊,胡>糊,一条龙>一条龙,条>索,吃>上",
		"碰碰胡>對對糊,放槍胡>食出銃,胡了>食糊,胡牌>食糊,胡>糊,一條龍>一條龍,條>索,吃>上",
	}),
	engine.Taiwan: swaps(Phrase{"", "平胡>基本胡型,番>台", "番>台"}),
}

func (l Voice) template(p Phrase) string {
	if l.dialect == nil || l.dialect[l.Language] == nil {
		return p[l.Language]
	}
	return l.dialect[l.Language].Replace(p[l.Language])
}
