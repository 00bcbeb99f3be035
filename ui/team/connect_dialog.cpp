#include "ui/team/connect_dialog.h"

#include "ui/common/task_meter.h"
#include "widgets/layouts.h"
#include "widgets/text_label.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tiebreak {

ConnectDialog::ConnectDialog(Session& session, QWidget* parent)
    : FormDialog(tr("Connect to a Team"), tr("&Connect"), parent),
      session_(session),
      address_(new QLineEdit),
      password_(new QLineEdit),
      remembers_(new QCheckBox(tr("&Remember it on this computer, in ~/.pgpass"))),
      name_(new QLineEdit),
      verdict_(TextLabel::paragraph()),
      connecting_(nullptr, &TeamConnection::pool())
{
    address_->setPlaceholderText("postgresql://user@host/database");
    address_->setMinimumWidth(30 * fontMetrics().height());
    password_->setEchoMode(QLineEdit::Password);
    name_->setPlaceholderText(tr("needed only if the database holds several"));
    verdict_->setObjectName("connect.verdict");
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    if (const std::optional<TeamLink>& link = session.team.link())
        address_->setText(link->address);
    auto* form = new QFormLayout;
    form->addRow(tr("&Address:"), address_);
    form->addRow(tr("&Password:"), password_);
    form->addRow(QString(), remembers_);
    form->addRow(tr("Review’s &name:"), name_);
    auto* meter = new TaskMeter;
    meter->watch(connecting_, tr("Connecting…"));
    setContent(column(
        {TextLabel::paragraph(tr("The first to connect starts the shared review, and the others join it and get its "
                                 "codebook. The database gets labels, notes, samples and added abstracts, with their "
                                 "records’ ids and titles. You can go on labeling without a connection.")),
         form, verdict_, meter},
        10));
    for (QLineEdit* field : {address_, name_}) {
        connect(field, &QLineEdit::textEdited, this, [this] {
            isWarned_ = false;
            acceptButton()->setText(tr("&Connect"));
            acceptButton()->setDefault(true);
        });
    }
    (address_->text().isEmpty() ? address_ : password_)->setFocus();
}

void ConnectDialog::accept()
{
    const auto fail = [this](const Error& error) { verdict_->show(error.text(), theme::Tone::Danger); };
    if (connecting_.isRunning())
        return;
    try {
        DatabaseAddress address(address_->text());
        if (!password_->text().isEmpty())
            address.setPassword(password_->text());
        verdict_->clear();
        connecting_.start(
            [address, name = name_->text().trimmed(), remembers = remembers_->isChecked(), isWarned = isWarned_,
             state = session_.review.unblinded(), access = session_.team.access()](const Progress& progress) {
                const TeamDatabase database(address, progress);
                Attempt attempt{planJoining(database, state, name)};
                if (!attempt.plan.warning.isEmpty() && !isWarned)
                    return attempt;
                if (remembers && !address.password().isEmpty())
                    database.connection().rememberPassword(address.password());
                attempt.outcome = joinTeam(access, database, {address.toString(), attempt.plan.review}, progress);
                return attempt;
            },
            [this, address, wasInTeam = session_.team.link().has_value()](const Attempt& attempt) {
                takeAttempt(attempt, address, wasInTeam);
            },
            fail);
    } catch (const UsageError& error) {
        fail(error);
    }
}

void ConnectDialog::takeAttempt(const Attempt& attempt, const DatabaseAddress& address, bool wasInTeam)
{
    if (!attempt.outcome) {
        isWarned_ = true;
        verdict_->show(attempt.plan.warning.text(), theme::Tone::Warning);
        acceptButton()->setText(tr("&Join Anyway"));
        // Pressing Enter twice must not join in spite of the warning.
        makeCancelDefault();
        return;
    }
    session_.team.resume(address);
    const QString news = attempt.plan.isNew ? tr("Started the shared review “%1”. Your colleagues open their own copy "
                                                 "of the records, and connect to the same database.")
                                            : tr("Joined the shared review “%1”.");
    FormDialog::accept();
    Q_EMIT joined(news.arg(attempt.plan.review.name), !attempt.plan.isNew && !wasInTeam);
}

} // namespace tiebreak
