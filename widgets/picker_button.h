#pragma once

#include <QPushButton>

namespace tiebreak {

/// A button that looks like a combo box and wraps its plain text. Its owner opens the list when it is clicked.
class PickerButton : public QPushButton {
    Q_OBJECT

public:
    explicit PickerButton(QString placeholder, QWidget* parent = nullptr);

    void setValue(const QString& value);
    const QString& value() const { return value_; }

    QSize sizeHint() const override { return {120, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return sizeHint(); }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString placeholder_;
    QString value_;
};

} // namespace tiebreak
