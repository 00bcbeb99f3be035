#pragma once

#include <QPointer>
#include <QWidget>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace tiebreak {

/// The commands of a menu bar with their keys, under a box that narrows them as one types.
class CommandList : public QWidget {
    Q_OBJECT

public:
    CommandList(const QMenuBar& menuBar, bool onlyAvailable, QWidget* parent = nullptr);

    /// Returns the highlighted command, or null if no command matches.
    QAction* current() const;
    void showKeys();

Q_SIGNALS:
    void currentChanged();
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& typed);

    QLineEdit* filter_;
    QTreeWidget* list_;
    /// Holds the action of each row.
    std::vector<QPointer<QAction>> actions_;
};

} // namespace tiebreak
