#include "widgets/segments.h"

#include "widgets/layouts.h"
#include "widgets/plain_text.h"
#include "widgets/text_label.h"

#include <QAbstractButton>
#include <QPainter>

namespace tiebreak {
namespace {

class Segment : public QAbstractButton {
public:
    explicit Segment(const QString& label)
    {
        setText(withoutMnemonics(label));
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return fontMetrics().size(Qt::TextShowMnemonic, text()) + QSize(15, 7); }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor resting =
            underMouse() && isEnabled() ? theme::wash(theme::Tone::Plain, palette()) : palette().button().color();
        painter.setBrush(isChecked() ? palette().highlight().color() : resting);
        painter.setPen(hasFocus() ? QPen(palette().text(), 1.5) : QPen(palette().mid(), 1));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setPen(palette().color(isChecked() ? QPalette::HighlightedText : QPalette::ButtonText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextShowMnemonic, text());
    }
};

} // namespace

Segments::Segments(const QStringList& labels, QWidget* parent) : QWidget(parent)
{
    QBoxLayout* layout = row({}, 2);
    setLayout(layout);
    for (const QString& label : labels) {
        auto* button = new Segment(label);
        connect(button, &QAbstractButton::clicked, this, [this, index = buttons_.size()] { Q_EMIT clicked(index); });
        buttons_.push_back(button);
        layout->addWidget(button);
    }
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Segments::setCurrent(std::optional<std::size_t> current)
{
    current_ = current;
    for (std::size_t index = 0; index < buttons_.size(); ++index)
        buttons_[index]->setChecked(index == current);
}

} // namespace tiebreak
