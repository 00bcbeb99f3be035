#pragma once

#include <QDialog>

class QDialogButtonBox;
class QPushButton;

namespace tiebreak {

/// A dialog that deletes itself: its content over a button that accepts and one that cancels.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// Without `acceptText`, it only has a Close button.
    FormDialog(const QString& title, const QString& acceptText, QWidget* parent);

    void setContent(QLayout* content);
    QPushButton* acceptButton() const { return accept_; }
    /// On the other side from the two standard ones.
    QPushButton* addButton(const QString& text);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QDialogButtonBox* buttons_;
    QPushButton* accept_ = nullptr;
};

} // namespace tiebreak
