#include "ui/common/highlight_format.h"

#include "widgets/theme.h"

namespace tiebreak {

QTextCharFormat highlightFormat(HighlightColor color, const QPalette& palette)
{
    struct Look {
        QRgb color;
        QTextCharFormat::UnderlineStyle underline;
    };
    constexpr std::array<Look, highlightColorCount> looks{{{0x00a85a, QTextCharFormat::SingleUnderline},
                                                           {0xf0402e, QTextCharFormat::WaveUnderline},
                                                           {0x2f8fff, QTextCharFormat::DotLine},
                                                           {0xb05cf0, QTextCharFormat::DashUnderline}}};
    const Look look = looks[static_cast<std::size_t>(color)];
    QTextCharFormat format;
    format.setBackground(
        theme::blend(palette.base().color(), QColor(look.color), theme::isDark(palette) ? 0.36 : 0.24));
    format.setUnderlineStyle(look.underline);
    format.setUnderlineColor(theme::blend(QColor(look.color), palette.text().color(), 0.3));
    return format;
}

} // namespace tiebreak
