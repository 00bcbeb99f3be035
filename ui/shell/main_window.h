#pragma once

#include "app/session/opener.h"
#include "app/session/session.h"
#include "ui/common/actions.h"

#include <QMainWindow>

class QStackedWidget;

namespace tiebreak {

class KeyRouter;
class WelcomePage;
class Workspace;

/// Shows the welcome page or one open source.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    struct Start {
        QString source;
        QString codebook;
        QString curator;
    };

    /// If `curator` is empty, the name from the last run is used.
    explicit MainWindow(QString curator = {});
    ~MainWindow() override;

    /// `notice` is shown once the source is open.
    void open(const QString& source, const CodebookRequest& codebook = {}, const QString& notice = {});
    /// Null on the welcome page.
    Workspace* workspace() const { return workspace_; }

    /// Has a value if the window closed in order to restart, as it does for a change of language.
    const std::optional<Start>& nextStart() const { return nextStart_; }

protected:
    bool focusNextPrevChild(bool next) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addMenus();
    void restart();
    void offerToClearCache();
    void browse(bool forFolder);
    void startScreening(const QStringList& files);
    void confirmGuess(const QString& source, const Guess& guess);
    void openPrepared(const Opener::Prepare& prepare, const CodebookRequest& codebook = {}, const QString& notice = {},
                      bool isReopening = false);
    void showReview(ReviewPtr review);
    void showWorkspace(std::shared_ptr<Session> session);
    void changeMode(Mode mode, const ViewSpec& view);
    void followAmendments();
    void closeSource(const std::function<void()>& then, bool willReopen = false);
    void showWelcome();

    QString curator_;
    std::optional<Start> nextStart_;
    Menus menus_;
    KeyRouter* keys_;
    QStackedWidget* pages_;
    Opener opener_;
    Task clearing_;
    QString notice_;
    /// A warning about unreadable settings, which is shown when the first source opens.
    QString settingsDamage_;
    WelcomePage* welcome_;
    Workspace* workspace_ = nullptr;
    QAction* closeAction_ = nullptr;
};

} // namespace tiebreak
