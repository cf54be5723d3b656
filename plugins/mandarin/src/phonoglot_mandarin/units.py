"""What stands around numbers: units, currencies, signs and measure words."""

from pathlib import Path

from phonoglot_packs.said import read_said

SYMBOLS, ADDRESS_MARKS, SIGNS, OPERATORS, UNITS, CURRENCIES = read_said(
    Path(__file__).with_name("lang") / "symbols.tsv", ("", "address", "sign", "operator", "unit", "currency")
)
SYMBOLS |= {symbol: name for symbol, name in CURRENCIES.items() if len(symbol) == 1}
UNITS |= {
    length + power: name + UNITS[length]
    for length in ("mm", "cm", "dm", "m", "km")
    for power, name in (("²", "平方"), ("2", "平方"), ("³", "立方"), ("3", "立方"))
}
PROPORTIONS = {"%": "百分之", "‰": "千分之", "‱": "万分之"}

# Before these 2 is a count, 两, unless one of LABELS matches too.
MEASURES = (
    "[个位名人口只头匹条张本把件台辆架艘间家所座栋幢棵株朵根支枝颗粒块片份篇首部场次回遍趟下声句段节门项种类样套双对副组批群"
    "队排行列杯瓶碗盘盒包袋箱桶罐勺滴顿道封页章集卷册幅面枚盏扇顶堂层步圈轮局球票笔款例起宗处户孔岁天夜晚周年秒分点倍成元角"
    "毛斤吨克米里尺寸亩升磅瓦度百千万亿兆手脚眼端边侧方国地省市县代任届期季字胜负平败连强大]"
    "|小时|星期|礼拜|公[里斤分顷尺升吨]|[厘毫微纳][米升克秒]|英[里尺寸镑亩]|[平立]方|[美欧日港韩澳加][元金币]|海里|摄氏度|世纪"
)
LABELS = "年级|年班|分之|点[0-9]+(?![0-9分])|大道|次方|次元|元一次|世纪|大队|号"
