#pragma once

#include <QPushButton>

namespace tiebreak {

/// A large button with a line of description under its name.
class CardButton : public QPushButton {
    Q_OBJECT

public:
    CardButton(const QString& text, QString description, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString description_;
};

} // namespace tiebreak
