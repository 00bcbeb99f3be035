#include "widgets/tab_order.h"

#include <QAbstractButton>
#include <QLayout>

namespace tiebreak {
namespace {

void addLaidOut(const QLayout& layout, QWidgetList& widgets)
{
    for (int at = 0; at < layout.count(); ++at) {
        if (QWidget* widget = layout.itemAt(at)->widget())
            widgets << widget;
        else if (const QLayout* inner = layout.itemAt(at)->layout())
            addLaidOut(*inner, widgets);
    }
}

QWidgetList childrenInOrder(const QWidget& parent)
{
    QWidgetList laidOut;
    if (parent.layout())
        addLaidOut(*parent.layout(), laidOut);
    QWidgetList others = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget* child) { return laidOut.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget* child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

/// In a group of exclusive buttons, Tab stops only at the checked one, because the arrow keys reach the others.
bool isPassedOver(const QWidget& widget)
{
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button && button->autoExclusive() && !button->isChecked() &&
           std::ranges::any_of(
               widget.parentWidget()->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly),
               [](const QAbstractButton* other) { return other->autoExclusive() && other->isChecked(); });
}

void addStops(const QWidget& parent, QWidgetList& stops)
{
    for (QWidget* child : childrenInOrder(parent)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        const bool isStop = (child->focusPolicy() & Qt::TabFocus) != 0 && !isPassedOver(*child);
        if ((isStop || child->hasFocus()) && !child->focusProxy())
            stops << child;
        addStops(*child, stops);
    }
}

} // namespace

bool moveFocusInLayoutOrder(QWidget& window, bool isForward)
{
    QWidgetList stops;
    addStops(window, stops);
    if (stops.isEmpty())
        return false;
    if (!isForward)
        std::ranges::reverse(stops);
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(stops.indexOf(window.focusWidget()) + 1) % stops.size()]->setFocus(isForward ? Qt::TabFocusReason
                                                                                        : Qt::BacktabFocusReason);
    return true;
}

} // namespace tiebreak
