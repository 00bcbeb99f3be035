#pragma once

#include "app/base/task.h"
#include "app/codebook/amended.h"
#include "app/labels/snapshot.h"
#include "ui/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace tiebreak {

class TextLabel;

using DraftPtr = std::shared_ptr<const AmendmentDraft>;

/// Asks for the details of one change to the codebook, and shows how many labels it touches before it is made.
class AmendmentDialog : public FormDialog {
    Q_OBJECT

public:
    /// `start` names the kind and the question or class. If it has an id, it is being undone or redone. `inUse` is null
    /// if the source is not open yet.
    AmendmentDialog(DraftPtr draft, SnapshotPtr inUse, Amendment start, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void amended(const tiebreak::DraftPtr& draft);

private:
    const Codebook& codebook() const { return *draft_->amended().codebook; }
    /// Adds the fields, and returns what the change means.
    QString addFields();
    QString addFieldsOfNewQuestion();
    void addName(const QString& label, const QString& text);
    void addLines(const QString& label, const QString& text);
    void addTargets(const Question& question);
    void addRecheck(const QString& label, bool isChecked);
    /// Returns the amendment that the fields describe. Empty until enough has been typed.
    std::optional<Amendment> typed() const;
    void check();

    DraftPtr draft_;
    SnapshotPtr inUse_;
    Amendment start_;
    DraftPtr result_;
    QFormLayout* form_;
    QLineEdit* name_ = nullptr;
    QComboBox* choice_ = nullptr;
    QPlainTextEdit* lines_ = nullptr;
    QCheckBox* rechecks_ = nullptr;
    TextLabel* impact_;
    Task checking_;
};

} // namespace tiebreak
