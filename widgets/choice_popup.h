#pragma once

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace tiebreak {

class TextLabel;

/// A list to pick from by typing, with the meaning of the highlighted choice under it. It deletes itself on closing.
class ChoicePopup : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString label;
        QString help;
        bool isChosen = false;
        /// The series whose marks are drawn beside this choice.
        std::vector<std::size_t> marks;
        /// The key that picks this choice while nothing is typed. It may be empty.
        QString key;
    };

    /// With `allowsSeveral`, a comma ticks a choice and keeps the list open. So does Space while the filter is empty.
    ChoicePopup(const QString& title, const QString& help, const QString& keysHint, bool allowsSeveral,
                QWidget* anchor);

    void setChoices(const std::vector<Choice>& choices);
    void popUp();

Q_SIGNALS:
    void picked(std::size_t choice, bool isLast);
    /// Emitted when a digit is pressed while the filter is empty. The key 1 gives series 0.
    void seriesPicked(std::size_t series);
    /// Emitted when a pick or Enter closes the list, but not when the list is dismissed.
    void confirmed();
    void cleared();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);
    void filter(const QString& typed);
    void pickCurrent(bool isLast);

    std::vector<Choice> choices_;
    bool allowsSeveral_;
    QLineEdit* filter_;
    QListWidget* list_;
    TextLabel* help_;
};

} // namespace tiebreak
