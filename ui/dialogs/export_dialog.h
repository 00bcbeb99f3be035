#pragma once

#include "app/output/export/export.h"
#include "app/session/session.h"
#include "ui/common/form_dialog.h"

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace tiebreak {

class ExportOptions;
class ReportView;
class TextLabel;

/// Asks what to export and where, and shows the count beforehand.
class ExportDialog : public FormDialog {
    Q_OBJECT

public:
    ExportDialog(const Session& session, Rows selected, QWidget* parent);

    ExportRequest request() const;
    std::shared_ptr<const Rows> rows() const;
    const SnapshotPtr& snapshot() const { return snapshot_; }

private:
    enum Scope : std::uint8_t { CurrentView, Selected, Labeled, Everything, ScopeCount };

    QLayout* makeScopes();
    void setScope(Scope scope, std::shared_ptr<const Rows> rows);
    bool isTraining() const;
    void followContents();
    void followFormat();

    void count();
    void showCounts(const ExportCounts& counts, bool replaces);

    SnapshotPtr snapshot_;
    ViewSpec view_;
    std::array<std::shared_ptr<const Rows>, ScopeCount> scopes_;
    std::vector<ExportFormatInfo> formats_;
    Task finding_;
    Task counting_;
    QFormLayout* form_;
    QButtonGroup* scope_;
    QComboBox* contents_;
    QComboBox* format_;
    ExportOptions* options_ = nullptr;
    QLineEdit* path_;
    TextLabel* help_;
    TextLabel* outcome_;
    ReportView* classes_;
};

} // namespace tiebreak
