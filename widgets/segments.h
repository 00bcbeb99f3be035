#pragma once

#include <QWidget>

#include <optional>

class QAbstractButton;

namespace tiebreak {

/// A row of buttons of which at most one is checked. A click is only reported: the owner decides which to check.
class Segments : public QWidget {
    Q_OBJECT

public:
    explicit Segments(const QStringList& labels, QWidget* parent = nullptr);

    void setCurrent(std::optional<std::size_t> current);
    std::optional<std::size_t> current() const { return current_; }
    QAbstractButton* button(std::size_t index) const { return buttons_[index]; }

Q_SIGNALS:
    void clicked(std::size_t index);

private:
    std::vector<QAbstractButton*> buttons_;
    std::optional<std::size_t> current_;
};

} // namespace tiebreak
