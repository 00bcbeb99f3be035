#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QPushButton;

namespace tiebreak {

/// A dialog that deletes itself: its content over a button that accepts and one that cancels.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// If `acceptText` is empty, the dialog has only a Close button.
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    void setContent(QLayout* content);
    QPushButton* acceptButton() const { return accept_; }
    /// Adds a button at the opposite end of the row from the accept and cancel buttons.
    QPushButton* addButton(const QString& text, const std::function<void()>& onClick);

protected:
    void makeCancelDefault();
    bool focusNextPrevChild(bool next) override;

private:
    QDialogButtonBox* buttons_;
    QPushButton* accept_ = nullptr;
};

} // namespace tiebreak
