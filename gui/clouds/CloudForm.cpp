#include "gui/clouds/CloudForm.h"

#include "gui/clouds/Fields.h"
#include "gui/widgets/Label.h"
#include "services/clouds/SavedClouds.h"
#include "services/openstack/CloudSettings.h"
#include "services/openstack/Http.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHostAddress>

namespace sw {
namespace {

void refill(QComboBox *box, const QStringList &items)
{
    const QString text = box->currentText();
    box->clear();
    box->addItems(items);
    box->setCurrentIndex(int(items.indexOf(text)));
    box->setEditText(text);
}

QString either(const QString &first, const QString &second)
{
    return first.isEmpty() ? second : first;
}

/// One field shows a thing that has two spellings. Both stay until it is changed, and then it gives the
/// first.
void takeText(const QString &text, QString &first, QString &second)
{
    if (text.trimmed() != either(first, second)) {
        first = text.trimmed();
        second.clear();
    }
}

bool travelsInTheClear(const QUrl &url)
{
    return url.scheme() == u"http" && isHttpUrl(url) && url.host() != u"localhost"
           && !QHostAddress(url.host()).isLoopback();
}

} // namespace

CloudForm::CloudForm()
    : m_rows(new QFormLayout(this)),
      m_name(textField("cloudName", tr("What --cloud and stack files call it"))),
      m_url(textField("cloudUrl", "https://cloud.example.com:5000/v3")),
      m_method(listField("cloudMethod", false)), m_user(textField("cloudUser")),
      m_userDomain(textField("cloudUserDomain", "Default")), m_credential(textField("cloudCredential")),
      m_secret(secretField("cloudSecret")),
      m_passcode(textField("cloudPasscode", tr("The current code of your authenticator"))),
      m_projectBox(listField("cloudProject", true)),
      m_projectDomain(textField("cloudProjectDomain", "Default")), m_region(listField("cloudRegion", true)),
      m_authority(textField("cloudAuthority", tr("Only for a private certificate authority"))),
      m_browse(dialogButton("browseAuthority", tr("Browse…"))),
      m_unchecked(new QCheckBox(tr("Do not check certificates (unsafe)")))
{
    addRows();
    for (const QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textEdited, this, &CloudForm::onEdited);
    connect(m_unchecked, &QCheckBox::clicked, this, &CloudForm::onEdited);
    connect(m_browse, &QPushButton::clicked, this, &CloudForm::chooseAuthority);
    connect(m_url, &QLineEdit::textEdited, this, [this] {
        // An imported secret was meant for the imported address.
        if (!m_secret->isModified() && config().keystone() != m_loaded.keystone())
            m_secret->clear();
    });
    connect(m_method, &QComboBox::activated, this, [this] {
        m_secret->clear();
        onEdited();
    });
    connect(m_projectBox, &QComboBox::activated, this,
            [this](int index) { takeProject(m_projects.value(index)); });
    for (const QComboBox *box : {m_projectBox, m_region}) {
        connect(box, &QComboBox::activated, this, [this] {
            onEdited();
            emit picked();
        });
    }
}

void CloudForm::addRows()
{
    m_rows->setContentsMargins({});
    m_rows->setHorizontalSpacing(16);
    m_rows->setVerticalSpacing(8);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_browse->setAccessibleName(tr("Browse for a CA file"));
    m_userDomain->setAccessibleName(tr("The user's domain"));
    m_projectDomain->setAccessibleName(tr("The project's domain"));
    addRow(tr("Name"), m_name);
    addRow(tr("Identity URL"), m_url);
    addRow(tr("Sign in with"), m_method);
    addRow(tr("User"), m_user, tr("Domain"), m_userDomain);
    addRow(tr("Credential ID"), m_credential);
    addRow(tr("Password"), m_secret);
    addRow(tr("Passcode"), m_passcode);
    addRow(tr("Project"), m_projectBox, tr("Domain"), m_projectDomain);
    addRow(tr("Region"), m_region);
    addRow(tr("CA file"), m_authority, {}, m_browse);
    addRow({}, m_unchecked);
}

void CloudForm::addRow(const QString &title, QWidget *field, const QString &asideTitle, QWidget *aside)
{
    auto *line = new QHBoxLayout;
    auto *cell = new QVBoxLayout(new QWidget);
    cell->setContentsMargins({});
    cell->setSpacing(4);
    cell->addLayout(line);
    line->setSpacing(8);
    line->addWidget(field, 1);
    if (!asideTitle.isEmpty()) {
        line->addSpacing(4);
        line->addWidget(new Label(asideTitle, Tone::Muted));
        aside->setFixedWidth(7 * fontMetrics().height());
    }
    if (aside)
        line->addWidget(aside);
    m_remarks[field] = Label::wrapped({}, Tone::Danger, TextStyle::Small);
    cell->addWidget(m_remarks[field]);
    auto *label = new Label(title, Tone::Muted);
    label->setBuddy(field);
    label->setMinimumWidth(qMax(label->sizeHint().width(), 5 * fontMetrics().height()));
    label->setFixedHeight(m_name->sizeHint().height());
    field->setAccessibleName(title);
    m_rows->addRow(label, cell->parentWidget());
}

void CloudForm::showRow(QWidget *field, bool shown)
{
    m_rows->setRowVisible(field->parentWidget(), shown);
}

void CloudForm::load(const CloudConfig &config, Mode mode, const QStringList &takenNames)
{
    m_loaded = config;
    m_mode = mode;
    m_takenNames = takenNames;
    m_passcodeAsked = false;
    m_method->clear();
    m_method->addItem(tr("Password"), int(AuthMethod::Password));
    m_method->addItem(tr("Application credential"), int(AuthMethod::ApplicationCredential));
    if (m_method->findData(int(config.method)) < 0)
        m_method->addItem(config.method == AuthMethod::Token ? tr("Token") : tr("Passcode only"),
                          int(config.method));
    m_method->setCurrentIndex(m_method->findData(int(config.method)));
    const QList<std::pair<QLineEdit *, QString>> texts{
        {m_name, config.name},
        {m_url, config.authUrl.toString(QUrl::RemoveUserInfo)},
        {m_user, either(config.username, config.userId)},
        {m_userDomain, either(config.userDomainName, config.userDomainId)},
        {m_credential, either(config.credentialId, config.credentialName)},
        {m_projectDomain, either(config.projectDomainName, config.projectDomainId)},
        {m_authority, config.tls.caFile}};
    for (const auto &[field, text] : texts) {
        field->setText(text);
        field->setCursorPosition(0);
        field->setReadOnly(mode == Mode::ReadOnly);
    }
    for (QWidget *other : QWidgetList{m_method, m_projectBox, m_region, m_unchecked})
        other->setEnabled(mode != Mode::ReadOnly);
    m_browse->setVisible(mode != Mode::ReadOnly);
    m_secret->setText(mode == Mode::New ? config.secret() : QString());
    m_secret->setEchoMode(QLineEdit::Password);
    m_passcode->clear();
    m_projectBox->clear();
    takeProject({config.projectId, config.projectName});
    m_region->clear();
    m_region->setEditText(config.region);
    m_unchecked->setChecked(!config.tls.verify);
    refresh();
}

CloudConfig CloudForm::config() const
{
    CloudConfig config = m_loaded;
    if (m_mode == Mode::ReadOnly)
        return config;
    config.name = m_name->text().trimmed();
    config.authUrl = QUrl(m_url->text().trimmed());
    config.method = AuthMethod(m_method->currentData().toInt());
    config.alwaysPasscode = config.alwaysPasscode && config.method == m_loaded.method;
    config.setSecret({});
    takeText(m_user->text(), config.username, config.userId);
    takeText(m_userDomain->text(), config.userDomainName, config.userDomainId);
    takeText(m_credential->text(), config.credentialId, config.credentialName);
    config.projectId = m_project.id;
    config.projectName = m_project.name;
    takeText(m_projectBox->currentText(), config.projectName, config.projectId);
    takeText(m_projectDomain->text(), config.projectDomainName, config.projectDomainId);
    config.region = m_region->currentText().trimmed();
    config.tls.caFile = m_authority->text().trimmed();
    config.tls.verify = !m_unchecked->isChecked();
    // The former cloud's endpoints must not be sent this one's token.
    if (config.keystone() != m_loaded.keystone())
        config.services.clear();
    return config;
}

TypedSecrets CloudForm::typed() const
{
    return {m_secret->text(), m_passcode->text()};
}

bool CloudForm::isModified() const
{
    const CloudConfig now = config();
    return m_mode != Mode::ReadOnly
           && (now.name != m_loaded.name || settingsWithoutSecrets(now) != settingsWithoutSecrets(m_loaded)
               || !m_secret->text().isEmpty());
}

void CloudForm::onEdited()
{
    refresh();
    emit edited();
}

void CloudForm::refresh()
{
    const CloudConfig now = config();
    const bool byCredential = now.method == AuthMethod::ApplicationCredential;
    showRow(m_user, !byCredential && now.method != AuthMethod::Token);
    showRow(m_credential, byCredential);
    showRow(m_secret, byCredential || now.method == AuthMethod::Password);
    showRow(m_passcode, !byCredential && (m_passcodeAsked || now.alwaysPasscode));
    showRow(m_projectBox, !byCredential);
    showRow(m_region, m_mode != Mode::ReadOnly || !now.region.isEmpty());
    showRow(m_authority, m_mode != Mode::ReadOnly || !now.tls.caFile.isEmpty());
    showRow(m_unchecked, !m_loaded.tls.verify);
    m_secret->setAccessibleName(byCredential ? tr("Secret") : tr("Password"));
    qobject_cast<QLabel *>(m_rows->labelForField(m_secret->parentWidget()))
        ->setText(m_secret->accessibleName());

    QString keeping = tr("Goes to the system keychain; leave empty to be asked");
    if (m_mode == Mode::ReadOnly)
        keeping = now.secret().isEmpty() ? tr("Not configured; you will be asked") : tr("As configured");
    else if (m_mode == Mode::Saved)
        keeping = now.account() == m_loaded.account()
                      ? tr("Leave empty to keep it as it is")
                      : tr("Enter it again: the address or the user has changed");
    m_secret->setPlaceholderText(keeping);
    for (const QComboBox *box : {m_projectBox, m_region})
        box->lineEdit()->setPlaceholderText(box->count() > 0 ? tr("Choose one")
                                                             : tr("Test the connection to list them"));
    for (Label *remark : std::as_const(m_remarks))
        remark->showText({});
    m_remarks[m_url]->setTone(Tone::Warning);
    if (travelsInTheClear(now.authUrl))
        m_remarks[m_url]->showText(tr("With http://, anyone on the way can read your secret."));
}

bool CloudForm::validate(bool withName)
{
    const CloudConfig now = config();
    const QString authority = now.tls.caFile;
    const bool byCredential = now.method == AuthMethod::ApplicationCredential;
    const auto unless = [](bool fine, const QString &problem) { return fine ? QString() : problem; };
    const QList<std::pair<QWidget *, QString>> problems{
        {m_name, unless(!withName, cloudNameProblem(now.name, m_takenNames))},
        {m_url, unless(isHttpUrl(now.authUrl), tr("Write it like https://cloud.example.com:5000/v3. The "
                                                  "dashboard lists it under API Access, as Identity."))},
        {byCredential ? m_credential : m_user,
         unless(!now.loginName().isEmpty(),
                byCredential ? tr("Give the credential's ID.") : tr("Give your user name."))},
        {m_authority,
         unless(authority.isEmpty() || authority.startsWith(u"~/") || QDir::isAbsolutePath(authority),
                tr("Give the file's whole path."))}};
    bool valid = true;
    for (const auto &[field, problem] : problems) {
        if (problem.isEmpty() || m_mode == Mode::ReadOnly)
            continue;
        m_remarks[field]->setTone(Tone::Danger);
        m_remarks[field]->showText(problem);
        if (std::exchange(valid, false))
            field->setFocus();
    }
    return valid;
}

void CloudForm::follow(const ConnectionCheck &check)
{
    const WantedSecrets wanted = wantedSecrets(check.diagnostics);
    m_passcodeAsked = wanted.passcode;
    m_passcode->clear();
    m_projects = check.projects;
    QStringList names;
    for (const ProjectChoice &project : check.projects) {
        const bool unique = std::ranges::count(check.projects, project.name, &ProjectChoice::name) == 1;
        names += unique ? project.name : dotted({project.name, project.id});
    }
    refill(m_projectBox, names);
    refill(m_region, check.regions);
    if (check.identity && m_mode != Mode::ReadOnly) {
        if (m_projectBox->currentText().isEmpty())
            takeProject({check.identity->projectId, check.identity->projectName});
        m_region->setEditText(check.identity->region);
    }
    refresh();
    if (wanted) {
        QLineEdit *field = wanted.secret ? m_secret : m_passcode;
        field->setFocus();
        field->selectAll();
    } else if (check.signedIn && !check.identity) {
        (check.regions.isEmpty() ? m_projectBox : m_region)->setFocus();
    }
}

void CloudForm::focusFirstGap()
{
    for (QLineEdit *field : {m_name, m_url, m_user, m_credential, m_secret}) {
        if (field->isVisibleTo(this) && field->text().isEmpty())
            return field->setFocus();
    }
    m_name->setFocus();
}

void CloudForm::takeProject(const ProjectChoice &project)
{
    m_project = project;
    m_projectBox->setEditText(either(project.name, project.id));
}

void CloudForm::chooseAuthority()
{
    auto *dialog = new QFileDialog(this, tr("Choose a CA file"), m_authority->text(),
                                   tr("Certificates (*.pem *.crt *.cer);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_authority->setText(path);
        onEdited();
    });
    dialog->open();
}

} // namespace sw
