#pragma once

#include "app/review/adding/adding.h"
#include "app/session/session.h"
#include "ui/common/actions.h"
#include "ui/common/file_task.h"

namespace tiebreak {

/// Adds a second file to the review or takes one off. It asks for a name or a codebook if the file needs one.
class AddedFileActions : public QObject {
    Q_OBJECT

public:
    AddedFileActions(Session& session, FileTask& task, QWidget* window, QObject* parent);

    void addTo(const MenuSection& section, bool isEnabled);

Q_SIGNALS:
    void failed(const QString& message);
    void openRequested(const QString& source, const tiebreak::CodebookRequest& codebook, const QString& notice);

private:
    void add(const AddRequest& request);
    void askWhatIsOpen(const AddRequest& request, const Error& error);
    void offerToTakeOff();
    void takeOff(const QString& path);

    Session& session_;
    FileTask& task_;
    QWidget* window_;
};

} // namespace tiebreak
