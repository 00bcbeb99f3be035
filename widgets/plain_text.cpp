#include "widgets/plain_text.h"

namespace tiebreak {

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longest = 1500;
    constexpr qsizetype longestUnwrapped = 60;
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? QString("pre-wrap") : QString("pre"), text.left(longest).toHtmlEscaped());
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace tiebreak
