package prose

import (
	"html"
	"strings"

	"houserules/internal/base/words"
)

var (
	tagPattern  = words.Pattern(`</?(?i:html|body|meta|main|article|header|dl|dt|dd|pre|nobr|o:p|p|br|div|span|em|strong|b|i|u|a|li|ul|ol|section|h\d|hr|table|tbody|thead|tr|td|th|img|font|small|sup|sub|center|details|summary|blockquote|mark)\b[^<>]*>|<!--.*?-->`)
	linkPattern = words.Pattern(`!?\[\[(?:[^\]|]*\|)?([^\]]*)\]\]|!?\[([^\]]*)\]\([^)]*\)`)
	// Obsidian's Dice Roller: "dice:2d8+5|avg|text(14) (2d8 + 5)", "dice: d20+3 (+3 to hit)".
	rollerPattern = words.Pattern(`dice: ?(?:1?d20 ?([+-] ?\d+)|(` + DiceText + `))(?:\|\w+(?:\([^)]*\))?)*(?: \([-+\dd ]*\d( to hit)?\))?`)
	htmlBreaks    = strings.NewReplacer("</p>", "\n", "</li>", "\n", "<br>", "\n", "<br/>", "\n", "<br />", "\n", "&nbsp;", " ")
)

// WithoutHTML keeps a tag that stat blocks never have, which is part of a name.
func WithoutHTML(text string) string {
	if strings.Contains(text, "<") {
		text = tagPattern().ReplaceAllString(htmlBreaks.Replace(text), "")
	}
	if strings.Contains(text, "&") {
		text = Tidy(html.UnescapeString(text))
	}
	return text
}

// Printed is text as its reader sees it, without the HTML, links and dice
// buttons that any format may carry.
func Printed(text string) string {
	if text = WithoutHTML(text); strings.Contains(text, "[") {
		text = linkPattern().ReplaceAllString(text, "$1$2")
	}
	if text = strings.ReplaceAll(text, "`", ""); strings.Contains(text, "dice:") {
		text = rollerPattern().ReplaceAllString(text, "$1$2$3")
	}
	return text
}
