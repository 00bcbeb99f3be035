#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace tiebreak {

class ActionButton;
class LabelActions;
class TextLabel;

/// Shows what each digit answers next, where there are no teachers to take from.
class PromptPane : public QWidget {
    Q_OBJECT

public:
    PromptPane(Session& session, const LabelActions& actions, QWidget* parent = nullptr);

private:
    void refresh();
    QString noteOn(const Prompt& prompt) const;

    Session& session_;
    const LabelActions& actions_;
    /// The keys for yes and no, which are shown while the digits give reasons.
    QWidget* verdicts_ = nullptr;
    TextLabel* title_;
    TextLabel* note_;
    std::vector<ActionButton*> buttons_;
};

} // namespace tiebreak
