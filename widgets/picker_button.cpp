#include "widgets/picker_button.h"

#include "widgets/theme.h"

#include <QStyleOptionComboBox>
#include <QStylePainter>

namespace tiebreak {
namespace {

constexpr QMargins padding(8, 4, 24, 4);
constexpr int textFlags = Qt::AlignVCenter | Qt::TextWordWrap;

} // namespace

PickerButton::PickerButton(QString placeholder, QWidget* parent)
    : QPushButton(parent), placeholder_(std::move(placeholder))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void PickerButton::setValue(const QString& value)
{
    if (std::exchange(value_, value) == value)
        return;
    setAccessibleDescription(value);
    updateGeometry();
    update();
}

int PickerButton::heightForWidth(int width) const
{
    const QFontMetrics metrics(theme::scaled(font(), 1, QFont::DemiBold));
    const QRect room(0, 0, std::max(width, 200) - padding.left() - padding.right(), 0);
    const int textHeight = metrics.boundingRect(room, textFlags, value_).height();
    return std::clamp(textHeight, metrics.height(), 3 * metrics.lineSpacing()) + padding.top() + padding.bottom();
}

void PickerButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    option.initFrom(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.setPen(theme::ink(value_.isEmpty() || !isEnabled() ? theme::Tone::Muted : theme::Tone::Plain, palette()));
    painter.setFont(theme::scaled(font(), 1, value_.isEmpty() ? QFont::Normal : QFont::DemiBold));
    painter.drawText(rect().marginsRemoved(padding), textFlags, value_.isEmpty() ? placeholder_ : value_);
}

} // namespace tiebreak
