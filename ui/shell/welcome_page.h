#pragma once

#include <QWidget>

class QBoxLayout;

namespace tiebreak {

class Banner;
class Task;

class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Shows the progress of `opening`.
    explicit WelcomePage(Task& opening, QWidget* parent = nullptr);

    void refresh();
    void showError(const QString& message);

Q_SIGNALS:
    void browseRequested(bool forFolder);
    void sourceChosen(const QString& source);
    void screeningChosen();
    void samplesChosen();
    void demoChosen();

private:
    Banner* error_;
    QBoxLayout* recent_;
};

} // namespace tiebreak
