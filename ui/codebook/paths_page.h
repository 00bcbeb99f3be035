#pragma once

#include "app/codebook/outline.h"

#include <QWidget>

#include <array>

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace tiebreak {

/// The advanced part of the codebook's editor: where the records keep their fields, scores and answers.
class PathsPage : public QWidget {
    Q_OBJECT

public:
    PathsPage();

    std::string codebook() const;
    void showCodebook(const std::string& text);
    void offerFields(const QStringList& paths);

Q_SIGNALS:
    void edited();

private:
    enum QuestionColumn : std::uint8_t {
        KeyColumn,
        KindColumn,
        ClassesColumn,
        ScoresColumn,
        AnswerColumn,
        ThresholdColumn,
        EarlierColumn
    };

    QLayout* makeFields();
    QLayout* makeQuestions();
    QWidget* makeMeaning();
    void addQuestion(const Outline::Question& question);

    std::string base_;
    std::array<QComboBox*, 3> fields_{};
    QComboBox* meaning_;
    QLineEdit* teachers_;
    QTableWidget* questions_;
};

} // namespace tiebreak
