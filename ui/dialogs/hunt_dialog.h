#pragma once

#include "app/session/session.h"
#include "ui/common/form_dialog.h"

class QLineEdit;
class QSpinBox;

namespace tiebreak {

class Card;
class ClassChooser;
class GainPlot;
class TextLabel;

/// Starts or resumes the queue "Most likely next" on the current view, and shows how far that hunt has come.
class HuntDialog : public FormDialog {
    Q_OBJECT

public:
    HuntDialog(Session& session, QWidget* parent);

    void accept() override;
    void done(int result) override;

private:
    Hunt hunt() const;
    void showHunt();
    void measure();
    void saveReport(const QString& path);

    Session& session_;
    HuntProgress progress_;
    Task measuring_;
    /// This task runs in order with the review's changes, so the report has the targets that were just stored.
    Task saving_;
    ClassChooser* class_;
    QLineEdit* start_;
    QSpinBox* recall_;
    QSpinBox* confidence_;
    GainPlot* plot_;
    Card* card_;
    TextLabel* advice_;
    QPushButton* report_ = nullptr;
};

} // namespace tiebreak
