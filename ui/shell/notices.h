#pragma once

#include "app/session/session.h"
#include "widgets/theme.h"

#include <QWidget>

class QPushButton;

namespace tiebreak {

class Banner;

/// The banners above the panes: whatever the curator should know about the source and its review.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices(Session& session, QWidget* page);

    void showFailure(const QString& message);
    /// The message stays until the curator dismisses it.
    void showInformation(const QString& message);

Q_SIGNALS:
    void problemsRequested();
    void copyRequested();

private:
    Banner* addBanner(const QString& name, theme::Tone tone);
    void refresh();
    QString aboutFiles() const;
    QString aboutProblems() const;
    void chooseVersion();

    Session& session_;
    Banner* failure_;
    Banner* writeFailure_;
    Banner* fetchFailure_;
    Banner* files_;
    Banner* backup_;
    Banner* twoVersions_;
    Banner* problems_;
    Banner* consent_;
    Banner* information_;
    QPushButton* copyButton_;
};

} // namespace tiebreak
