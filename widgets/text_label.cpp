#include "widgets/text_label.h"

#include <QApplication>
#include <QPainter>

namespace tiebreak {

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
    // The color is looked up at each painting, so that it follows a change of appearance.
    const QColor color = theme::ink(tone_, parentWidget() ? parentWidget()->palette() : QApplication::palette());
    if (palette().color(QPalette::Active, foregroundRole()) != color) {
        QPalette toned;
        toned.setColor(QPalette::Active, foregroundRole(), color);
        toned.setColor(QPalette::Inactive, foregroundRole(), color);
        setPalette(toned);
    }
    if (wordWrap() || buddy() || text().contains('\n') || sizeHint().width() <= width())
        return QLabel::paintEvent(event);
    // The text gets an ellipsis, because a number that is merely cut off would read as another number.
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

} // namespace tiebreak
