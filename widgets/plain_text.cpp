#include "widgets/plain_text.h"

#include <QApplication>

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

TextLabel::TextLabel(const QString& text, theme::Tone tone, QWidget* parent) : QLabel(parent), tone_(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

TextLabel* TextLabel::heading(const QString& text, double scale)
{
    auto* label = new TextLabel(text);
    label->setFont(theme::scaled(label->font(), scale, QFont::DemiBold));
    return label;
}

TextLabel* TextLabel::paragraph(const QString& text, theme::Tone tone)
{
    auto* label = new TextLabel(text, tone);
    label->setWordWrap(true);
    return label;
}

void TextLabel::setTone(theme::Tone tone)
{
    tone_ = tone;
    update();
}

void TextLabel::show(const QString& text, theme::Tone tone)
{
    setText(text);
    setTone(tone);
}

void TextLabel::paintEvent(QPaintEvent* event)
{
    // Looked up here, so that it follows a change of appearance.
    const QColor color = theme::ink(tone_, parentWidget() ? parentWidget()->palette() : QApplication::palette());
    if (palette().color(QPalette::Active, foregroundRole()) != color) {
        QPalette toned;
        toned.setColor(QPalette::Active, foregroundRole(), color);
        toned.setColor(QPalette::Inactive, foregroundRole(), color);
        setPalette(toned);
    }
    QLabel::paintEvent(event);
}

} // namespace tiebreak
