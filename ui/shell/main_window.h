#pragma once

#include "app/base/task.h"
#include "app/session/live_review.h"
#include "ui/shell/actions.h"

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
    /// An empty name means the remembered curator.
    explicit MainWindow(QString curator = {});
    ~MainWindow() override;

    void open(const QString& source, const QString& codebookPath = {});
    /// Null on the welcome page.
    Workspace* workspace() const { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Prepare = std::function<QString(const Progress&)>;

    void addMenus();
    void browse(bool forFolder);
    void openPrepared(const Prepare& prepare, const QString& codebookPath = {});
    void showWorkspace(ReviewPtr review);
    void closeSource(const std::function<void()>& then);
    void showWelcome();

    QString curator_;
    Menus menus_;
    KeyRouter* keys_;
    QStackedWidget* pages_;
    Task opening_;
    WelcomePage* welcome_;
    Workspace* workspace_ = nullptr;
    QAction* closeAction_ = nullptr;
};

} // namespace tiebreak
