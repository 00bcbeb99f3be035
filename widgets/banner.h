#pragma once

#include "widgets/text_label.h"

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace tiebreak {

/// A message across the top of a page, with buttons for what can be done about it.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(theme::Tone tone, QWidget* parent = nullptr);

    /// Empty text hides it. Once dismissed, it stays hidden until the text changes.
    void setMessage(const QString& text);
    QString message() const { return label_->text(); }
    QPushButton* addButton(const QString& text, const std::function<void()>& onClick);
    void addDismissButton();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    theme::Tone tone_;
    TextLabel* label_;
    QHBoxLayout* layout_;
};

} // namespace tiebreak
