#pragma once

#include "app/session/session.h"
#include "ui/shell/actions.h"

#include <QWidget>

class QToolButton;

namespace tiebreak {

class Notices;
class ReviewPage;
class SavePrompts;
class SearchBox;
class StatusLine;

/// One open source: places the panes, and connects them to its session.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(ReviewPtr review, const Menus& menus, const QString& curator);
    ~Workspace() override;

    Session& session() { return session_; }
    /// Makes everything safe, asking if need be, and then calls `then`; the curator may cancel instead.
    void finish(const std::function<void()>& then);

Q_SIGNALS:
    void curatorNamed();
    /// The work goes on in a copy of the source.
    void movedTo(const QString& source);

private:
    void addActions(const Menus& menus);
    void askForName(bool thenSave);
    void showCurator();
    void exportRecords();
    void rememberPlace();

    Session session_;
    Task exporting_;
    QTimer placeTimer_;
    SavePrompts* prompts_;
    SearchBox* search_;
    QToolButton* curator_;
    Notices* notices_;
    ReviewPage* reviewPage_;
    StatusLine* status_;
};

} // namespace tiebreak
