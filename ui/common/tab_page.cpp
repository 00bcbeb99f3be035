#include "ui/common/tab_page.h"

#include "widgets/push_button.h"

namespace tiebreak {

Task::OnError TabPage::onError()
{
    return [this](const Error& error) { Q_EMIT failed(error.text()); };
}

QPushButton* TabPage::makeEditButton(const QString& text, const std::function<void()>& onClick)
{
    QPushButton* button = makeButton(text, this, onClick);
    button->setEnabled(session_.review.isWritable());
    return button;
}

} // namespace tiebreak
