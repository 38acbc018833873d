#include "gui/clouds/CloudPage.h"

#include "gui/clouds/CloudForm.h"
#include "gui/clouds/Fields.h"
#include "gui/clouds/Verdict.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "services/clouds/SavedClouds.h"
#include "services/openstack/Keystone.h"

#include <QBoxLayout>
#include <QDir>
#include <QScrollArea>

namespace sw {
namespace {

/// The client's own hints speak of clouds.yaml; here the form is at hand.
Diagnostics inFormTerms(Diagnostics problems)
{

    const QHash<QString, QString> hints{

        {"unknown-project", CloudPage::tr("Choose one from the Project list.")},

        {"region-not-found", CloudPage::tr("Choose one from the Region list.")},
        {"secret-required", CloudPage::tr("Enter it above, and test again.")},
        {"second-factor-required",
         CloudPage::tr("Enter your authenticator's current code above, and test again.")},
        {"untrusted-certificate",
         CloudPage::tr("Check the host name. For a private authority, choose its CA file.")},
        {"tls-file-unusable", CloudPage::tr("Choose a CA file of certificates in PEM format.")},
        {"not-keystone",
         CloudPage::tr("Give the Identity endpoint, not the dashboard. It often ends in :5000/v3 "
                       "or /identity/v3.")}};
    for (Diagnostic &problem : problems)
        problem.hint = hints.value(problem.code, problem.hint);
    return problems;
}

QString originText(const CloudEntry &entry)
{
    if (entry.saved)
        return CloudPage::tr("Saved for the studio and the command line");
    return entry.file.isEmpty()
               ? CloudPage::tr("Read-only, from the OS_* variables")
               : CloudPage::tr("Read-only, from %1").arg(QDir::toNativeSeparators(entry.file));
}

} // namespace

CloudPage::CloudPage(Accounts accounts)
    : m_accounts(std::move(accounts)), m_glyph(new GlyphLabel(28)),
      m_title(new Label({}, Tone::Plain, TextStyle::Heading)), m_origin(new Label({}, Tone::Muted)),
      m_scroller(new QScrollArea), m_form(new CloudForm), m_verdict(new Verdict("cloudVerdict")),
      m_test(dialogButton("testCloud", tr("&Test connection"))),
      m_copy(dialogButton("copyCloud", tr("Edit a co&py"))), m_save(dialogButton("saveCloud", tr("&Save"))),
      m_use(dialogButton("useCloud", tr("&Use this cloud")))
{
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(12);
    heading->setVerticalSpacing(0);
    heading->addWidget(m_glyph, 0, 0, 2, 1);
    heading->addWidget(m_title, 0, 1);
    heading->addWidget(m_origin, 1, 1);
    auto *sheet = new QVBoxLayout(new QWidget);
    sheet->setContentsMargins({});
    sheet->addWidget(m_form);
    sheet->addStretch();
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(sheet->parentWidget());
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_test);
    buttons->addStretch();
    QPushButton *close = dialogButton("closeClouds", tr("Close"));
    for (QPushButton *button : {close, m_copy, m_save, m_use})
        buttons->addWidget(button);
    StudioStyle::setButtonTone(m_use, Tone::Accent);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 16, 24, 16);
    layout->setSpacing(12);
    layout->addLayout(heading);
    layout->addSpacing(4);
    layout->addWidget(m_scroller, 1000);
    layout->addWidget(m_verdict);
    layout->addStretch(1); // It takes the room only while there is no form.
    layout->addLayout(buttons);

    connect(close, &QPushButton::clicked, this, &CloudPage::closeRequested);
    connect(m_test, &QPushButton::clicked, this, &CloudPage::test);
    connect(m_save, &QPushButton::clicked, this, [this] { save(false); });
    connect(m_use, &QPushButton::clicked, this, &CloudPage::use);
    connect(m_copy, &QPushButton::clicked, this, [this] { showDraft(m_form->config(), m_savedNames); });
    connect(m_form, &CloudForm::edited, this, [this] {
        ++m_round;
        // Advice stays in sight while it is followed, but a success is no longer known to hold.
        if (std::exchange(m_testing, false) || m_verdict->tone() == Tone::Success)
            m_verdict->clear();
        refresh();
    });
    connect(m_form, &CloudForm::picked, this, [this] {
        if (m_signedIn)
            test();
    });
    connect(m_accounts.session, &StackSession::phaseChanged, this, &CloudPage::refresh);
}

void CloudPage::showEntry(const CloudEntry &entry, const QStringList &savedNames)
{
    m_entry = entry;
    m_savedNames = savedNames;
    QStringList others = savedNames;
    others.removeAll(entry.name);
    m_form->load(entry.config.value_or(CloudConfig{.name = entry.name}),
                 entry.saved ? CloudForm::Mode::Saved : CloudForm::Mode::ReadOnly, others);
    m_verdict->sayProblems(entry.diagnostics);
    if (entry.name == sandboxCloudName) {
        m_verdict->say(Tone::Simulated, tr("Nothing real is made, and no connection is opened."),
                       tr("Use it to try a stack, or to rehearse a change."));
        return present("sandbox", entry.name, tr("An imitation of OpenStack inside this program"));
    }
    if (entry.hidden)
        m_verdict->say(Tone::Warning,
                       tr("The saved cloud \"%1\" is used in place of this one.").arg(entry.name),
                       tr("To use this one, rename or remove the saved one."));
    present("cloud", entry.name, originText(entry));
}

void CloudPage::showDraft(const CloudConfig &draft, const QStringList &savedNames, const Diagnostics &remarks)
{
    m_entry = {};
    m_savedNames = savedNames;
    m_form->load(draft, CloudForm::Mode::New, m_savedNames);
    m_verdict->sayProblems(remarks);
    present("cloud", tr("Add a cloud"),
            draft.authUrl.isEmpty() ? tr("Fill in the form, or import the file that your dashboard offers")
                                    : tr("Check the settings, test them, and save"));
    m_form->focusFirstGap();
    emit drafted();
}

void CloudPage::present(const QString &glyph, const QString &title, const QString &origin)
{
    ++m_round;
    m_testing = m_signedIn = false;
    m_glyph->setGlyph(glyph, m_entry.name == sandboxCloudName ? Tone::Simulated : Tone::Accent);
    m_title->setText(title);
    m_origin->setText(origin);
    m_test->setDefault(true);
    refresh();
}

bool CloudPage::hasUnsavedWork() const
{
    return !m_saving && m_form->isModified();
}

void CloudPage::refresh()
{
    const bool editable = m_form->mode() != CloudForm::Mode::ReadOnly;
    const bool hasForm = editable || m_entry.config;
    const bool usable = !m_entry.hidden && (hasForm || m_entry.name == sandboxCloudName);
    m_scroller->setVisible(hasForm);
    m_form->setEnabled(!m_saving);
    m_test->setVisible(hasForm);
    m_test->setEnabled(!m_saving);
    m_copy->setVisible(!editable && m_entry.config && m_entry.config->method != AuthMethod::Token);
    m_save->setVisible(editable);
    m_save->setEnabled(!m_saving && (m_entry.name.isEmpty() || m_form->isModified()));
    m_use->setEnabled(usable && !m_saving && !m_accounts.session->isBusy());
}

void CloudPage::test()
{
    if (m_testing || !m_form->validate(false))
        return;
    CloudConfig config = m_form->config();
    // The keychain knows a saved cloud by the name that it was saved under.
    if (!m_entry.name.isEmpty() || config.name.isEmpty())
        config.name = m_entry.name.isEmpty() ? config.authUrl.host() : m_entry.name;
    m_testing = true;
    m_verdict->sayWorking(tr("Signing in at %1…").arg(config.keystone()));
    m_accounts.run<ConnectionCheck>(
        [config, typed = m_form->typed()](const Accounts &accounts, Clock *clock) {
            return checkConnection(config, typed, accounts.environment, accounts.secrets, clock);
        },
        this,
        [this, round = m_round](const ConnectionCheck &check) {
            if (round == m_round)
                report(check);
        });
}

void CloudPage::report(const ConnectionCheck &check)
{
    m_testing = false;
    m_signedIn = check.signedIn;
    m_form->follow(check);
    refresh();
    const bool editable = m_form->mode() != CloudForm::Mode::ReadOnly;
    const Diagnostics problems =
        editable || wantedSecrets(check.diagnostics) ? inFormTerms(check.diagnostics) : check.diagnostics;
    const Diagnostic first = problems.value(0);
    if (editable && first.code == u"project-required")
        return m_verdict->say(Tone::Accent, tr("Signed in. Now choose a project."));
    if (editable && first.code == u"region-required")
        return m_verdict->say(Tone::Accent, tr("Signed in. Now choose a region."));
    if (first.code.endsWith(u"-required"))
        return m_verdict->say(Tone::Accent, first.message, first.hint);
    if (!check.identity)
        return m_verdict->sayProblems(problems);
    if (check.services.isEmpty())
        return m_verdict->say(Tone::Danger, tr("Signed in, but no service answered"),
                              first.message + u'\n' + first.hint);
    QStringList services;
    for (const Service service : check.services)
        services += serviceTitle(service);
    QStringList lines{
        dotted({check.identity->region, tr("%1 answered").arg(QLocale().createSeparatedList(services))})};
    for (const Diagnostic &problem : problems)
        lines += problem.message;
    m_verdict->say(
        problems.isEmpty() ? Tone::Success : Tone::Warning,
        tr("Connected as %1 to the project %2").arg(check.identity->userName, check.identity->projectName),
        lines.join(u'\n'));
}

void CloudPage::save(bool thenUse)
{
    if (!m_form->validate(true))
        return;
    CloudConfig config = m_form->config();
    config.setSecret(m_form->typed().secret);
    m_saving = true;
    m_testing = false;
    m_verdict->sayWorking(tr("Saving…"));
    refresh();
    m_accounts.change(
        [config, formerName = m_entry.name](const Accounts &accounts, Clock *) {
            return saveCloud(config, formerName, accounts.environment, accounts.secrets);
        },
        this,
        [this, name = config.name, thenUse](const Status &status) {
            m_saving = false;
            refresh();
            if (!status)
                return m_verdict->sayProblems(status.diagnostics());
            m_form->load(m_form->config(), CloudForm::Mode::Saved, {});
            emit saved(name, status.diagnostics());
            if (thenUse)
                emit chosen(name, status.diagnostics().isEmpty());
        });
    ++m_round;
}

void CloudPage::use()
{
    const CloudConfig config = m_form->config();
    // No plan could work without a project, and a test finds one.
    if (m_form->mode() != CloudForm::Mode::ReadOnly && config.method != AuthMethod::ApplicationCredential
        && !asksForProject(config))
        test();
    else if (m_entry.name.isEmpty() || m_form->isModified())
        save(true);
    else
        emit chosen(m_entry.name, true);
}

} // namespace sw
