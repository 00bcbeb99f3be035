#pragma once

#include "app/session/session.h"
#include "ui/shell/actions.h"

#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace tiebreak {

class DisagreementPage;
class FileActions;
class FindBar;
class Notices;
class ReviewPage;
class SavePrompts;
class Segments;
class StatusLine;

/// One open source: places the panes, and connects them to its session.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(ReviewPtr review, const Menus& menus, const QString& curator);
    ~Workspace() override;

    Session& session() { return session_; }
    Notices& notices() { return *notices_; }
    StatusLine& status() { return *status_; }
    void rememberPlace();
    /// Makes everything safe, asking if need be, and then calls `then`; the curator may cancel instead.
    void finish(const std::function<void()>& then);

Q_SIGNALS:
    void curatorNamed();
    void openRequested(const QString& source, const tiebreak::CodebookRequest& codebook, const QString& notice);
    /// The work goes on in a copy of the source.
    void movedTo(const QString& source);

private:
    enum class Page : std::uint8_t { Review, Disagreement };

    void addActions();
    void connectPanes();
    void showPage(Page page);
    void showRecords(const QString& query);
    void askForName(const std::function<void()>& then);
    void showCurator();

    Session session_;
    Menus menus_;
    /// The query before the last click on a figure, and the one that the click made.
    std::optional<std::pair<QString, QString>> lastClick_;

    QTimer placeTimer_;
    SavePrompts* prompts_;
    FileActions* fileActions_;
    QToolButton* curator_;
    Notices* notices_;
    ReviewPage* reviewPage_;
    FindBar* findBar_;
    DisagreementPage* disagreementPage_;
    Segments* tabs_;
    QStackedWidget* pages_;
    StatusLine* status_;
};

} // namespace tiebreak
