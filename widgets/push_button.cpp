#include "widgets/push_button.h"

namespace tiebreak {

QPushButton* makeButton(const QString& text, const QObject* owner, const std::function<void()>& onClick)
{
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, owner, onClick);
    return button;
}

} // namespace tiebreak
