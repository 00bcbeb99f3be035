#pragma once

#include "app/analysis/team/team_progress.h"
#include "app/session/repeating_task.h"
#include "ui/common/file_task.h"
#include "ui/common/tab_page.h"

class QComboBox;
class QMenu;
class QPushButton;

namespace tiebreak {

class ReportView;
class TextLabel;

/// The lead's page: the server, the assignments, each coder's progress, and where they differ.
class TeamPage : public TabPage {
    Q_OBJECT

public:
    explicit TeamPage(Session& session);

    void assign();
    void choose(const QString& assignment);
    Task& counting() { return counting_; }
    Task& packing() { return packing_; }

Q_SIGNALS:
    void connectRequested();
    void mergeRequested();
    void succeeded(const QString& message);
    void adjudicationRequested(const tiebreak::ViewSpec& view);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeServerRow();
    QLayout* makeActions();
    QWidget* makeFigures();
    void showServer();
    void refresh();
    void showProgress(std::shared_ptr<const TeamProgress> team);
    void listPacks();
    void exportPack(const std::string& coder, const QString& path);
    void offerToLeave();
    void offerToRemove();

    /// Null while there is no assignment.
    std::shared_ptr<const TeamProgress> team_;
    QString chosen_;
    TextLabel* server_;
    QPushButton* connect_ = nullptr;
    QPushButton* leave_ = nullptr;
    QComboBox* assignments_;
    QMenu* packs_;
    QPushButton* adjudicate_ = nullptr;
    QPushButton* move_ = nullptr;
    QWidget* ofAssignment_ = nullptr;
    TextLabel* summary_;
    ReportView* coders_;
    ReportView* agreement_;
    ReportView* differences_;
    QWidget* figures_ = nullptr;
    RepeatingTask counting_{[this] { refresh(); }};
    FileTask packing_{this};
};

} // namespace tiebreak
