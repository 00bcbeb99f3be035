#include "widgets/banner.h"

#include "widgets/push_button.h"

#include <QHBoxLayout>
#include <QPainter>

namespace tiebreak {

Banner::Banner(theme::Tone tone, QWidget* parent)
    : QWidget(parent), tone_(tone), label_(TextLabel::paragraph()), layout_(new QHBoxLayout(this))
{
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout_->setContentsMargins(14, 5, 8, 5);
    layout_->addWidget(label_, 1);
    hide();
}

void Banner::setMessage(const QString& text)
{
    if (text == label_->text())
        return;
    label_->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

QPushButton* Banner::addButton(const QString& text, const std::function<void()>& onClick)
{
    QPushButton* button = makeButton(text, this, onClick);
    layout_->addWidget(button);
    return button;
}

void Banner::addDismissButton()
{
    addButton(tr("Dismiss"), [this] { hide(); });
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::wash(tone_, palette()));
    painter.fillRect(0, 0, 4, height(),
                     tone_ == theme::Tone::Plain ? palette().link().color() : theme::ink(tone_, palette()));
}

} // namespace tiebreak
