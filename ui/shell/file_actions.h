#pragma once

#include "app/codebook/subject.h"
#include "app/output/export/export.h"
#include "app/session/session.h"
#include "ui/common/actions.h"
#include "ui/common/file_task.h"

namespace tiebreak {

/// The File menu's actions on an open source, such as saving, exporting and editing the codebook.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Session& session, const Menus& menus, const std::function<Rows()>& selectedRows, QWidget* parent);

    /// Runs while a file is being written.
    Task& writing() { return writing_; }
    /// Runs while a second file is being added or taken off.
    Task& adding() { return adding_; }

    /// Asks for a file, and writes the report with the teachers evaluated on this subject.
    void saveReportOn(std::optional<Subject> evaluated);

Q_SIGNALS:
    void succeeded(const QString& message);
    void failed(const QString& message);
    /// Asks the window to open the source again, and to show `notice` afterwards.
    void openRequested(const QString& source, const tiebreak::CodebookRequest& codebook, const QString& notice);

private:
    void save();
    void exportRecords(Rows selected);
    void startExport(const SnapshotPtr& shown, std::shared_ptr<const Rows> rows, const ExportRequest& request);
    void editCodebook();

    Session& session_;
    QWidget* parent_;
    FileTask writing_{this};
    FileTask adding_{this};
};

} // namespace tiebreak
