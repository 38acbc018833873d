#include "gui/convert/SourcePage.h"

#include "gui/convert/FormRows.h"
#include "gui/convert/PathField.h"
#include "gui/convert/ProjectReader.h"
#include "gui/widgets/ChoiceCard.h"

#include <QButtonGroup>
#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

using Wanted = PathField::Wanted;

QString yamlFilter()
{
    return SourcePage::tr("YAML files (*.yaml *.yml *.hot *.template *.env *.json);;All files (*)");
}

QString terraformFolderHelp()
{
    return SourcePage::tr("Its .tfvars files come along, as defaults and environments.");
}

QString contentsOfTerraformFolder(const QString &path)
{
    const QDir folder(path);
    const qsizetype sources =
        folder.entryList({"*.tf", "*.tf.json", "*.tofu", "*.tofu.json"}, QDir::Files).size();
    if (path.isEmpty() || sources == 0)
        return terraformFolderHelp();
    const QStringList values = folder.entryList({"*.tfvars", "*.tfvars.json"}, QDir::Files);
    constexpr qsizetype mostNamed = 4;
    const QString named = values.mid(0, mostNamed).join(", ") + (values.size() > mostNamed ? ", …" : "");
    return dotted({SourcePage::tr("Configuration files: %1").arg(sources),
                   values.isEmpty() ? QString() : SourcePage::tr("Values from %1").arg(named)});
}

} // namespace

SourcePage::SourcePage(ConvertTools tools, Source source)
    : m_tools(std::move(tools)), m_sources(new QButtonGroup(this)),
      m_folder(new PathField("terraformFolder", Wanted::Folder, tr("Folder"), m_tools.folder)),
      m_state(new PathField("terraformState", Wanted::File, tr("State"), m_tools.folder)),
      m_template(new PathField("heatTemplate", Wanted::File, tr("Template"), m_tools.folder)),
      m_environmentRows(newFormColumn(4)),
      m_cluster(new PathField("rkeCluster", Wanted::File, tr("Cluster file"), m_tools.folder)),
      m_reader(new ProjectReader(m_tools)),
      m_out(new PathField("importOut", Wanted::NewFile, tr("Stack file"), m_tools.folder)),
      m_folderHelp(fieldHelp(terraformFolderHelp()))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(16);
    auto *cards = new QHBoxLayout;
    cards->setSpacing(12);
    column->addLayout(cards);
    for (ChoiceCard *card :
         {new ChoiceCard("source:terraform", "format-terraform", "Terraform",
                         tr("Or OpenTofu, with its state")),
          new ChoiceCard("source:heat", "format-heat", "Heat", tr("A template and its environments")),
          new ChoiceCard("source:rke", "kind-kubernetes_cluster", "RKE", tr("The nodes of a cluster.yml")),
          new ChoiceCard("source:project", "cloud", tr("Live project"), tr("What a cloud already holds"))}) {
        card->setCheckable(true);
        m_sources->addButton(card, cards->count());
        cards->addWidget(card, 1);
    }
    m_forms = {makeTerraformForm(), makeHeatForm(), makeRkeForm(), makeProjectForm()};
    for (QWidget *form : std::as_const(m_forms))
        column->addWidget(form);
    column->addStretch();
    column->addWidget(new Hairline);
    m_out->setFilter(tr("Stack files (*.yaml *.yml);;All files (*)"));
    column->addWidget(titledField(tr("Stack file to write"), m_out,
                                  fieldHelp(tr("You are asked before a file is replaced."))));

    m_sources->button(int(source))->setChecked(true);
    connect(m_sources, &QButtonGroup::idToggled, this, &SourcePage::refresh);
    connect(m_reader, &QComboBox::currentIndexChanged, this, &SourcePage::refresh);
    connect(m_folder, &PathField::changed, this, &SourcePage::describeFolder);
    for (const PathField *field : {m_folder, m_state, m_template, m_cluster})
        connect(field, &PathField::changed, this, &SourcePage::refresh);
    connect(m_out, &PathField::changed, this, &SourcePage::changed);
    refresh();
}

QWidget *SourcePage::makeTerraformForm()
{
    m_folder->setPlaceholder(tr("Where you run terraform or tofu"));
    m_state->setPlaceholder(tr("Optional"));
    m_state->setFilter(tr("States (*.tfstate *.json);;All files (*)"));
    m_folderHelp->setObjectName("folderHelp");
    QVBoxLayout *form = newFormColumn(16);
    form->addWidget(titledField(tr("Folder"), m_folder, m_folderHelp));
    form->addWidget(titledField(
        tr("State"), m_state,
        fieldHelp(
            tr("With a state, the stack takes over what is built. Without one, it builds new objects."))));
    return form->parentWidget();
}

QWidget *SourcePage::makeHeatForm()
{
    m_template->setPlaceholder(tr("The topmost template"));
    m_template->setFilter(yamlFilter());
    addEnvironmentField();
    QVBoxLayout *form = newFormColumn(16);
    form->addWidget(
        titledField(tr("Template"), m_template, fieldHelp(tr("Nested templates come along as modules."))));
    form->addWidget(titledField(
        tr("Environments"), m_environmentRows->parentWidget(),
        fieldHelp(tr("Their parameters become defaults. A later file overrides an earlier one."))));
    return form->parentWidget();
}

QWidget *SourcePage::makeRkeForm()
{
    m_cluster->setPlaceholder(QStringLiteral("cluster.yml"));
    m_cluster->setFilter(yamlFilter());
    return titledField(
        tr("Cluster file"), m_cluster,
        Label::wrapped(
            tr("The stack builds a new cluster on these nodes. It does not take over a running one."),
            Tone::Warning, TextStyle::Small));
}

QWidget *SourcePage::makeProjectForm()
{
    Label *help = fieldHelp(tr("Next, you choose the objects that the stack is to take over."));
    connect(m_reader, &ProjectReader::listed, this, [this, help](const Diagnostics &problems) {
        if (!problems.isEmpty())
            help->setText(problems.first().message);
        else if (m_reader->count() == 1)
            help->setText(tr("Only the simulated cloud is known. Add yours under Clouds > Manage clouds."));
    });
    return titledField(tr("Cloud"), m_reader, help);
}

void SourcePage::addEnvironmentField()
{
    auto *field = new PathField("heatEnvironment" + QString::number(m_environments.size() + 1), Wanted::File,
                                tr("Environment"), m_tools.folder);
    field->setPlaceholder(m_environments.isEmpty() ? tr("Optional") : tr("Add another"));
    field->setFilter(yamlFilter());
    m_environmentRows->addWidget(field);
    if (!m_environments.isEmpty()) {
        setTabOrder(m_environments.last()->button(), field->focusProxy());
        setTabOrder(field->focusProxy(), field->button());
    }
    m_environments += field;
    connect(field, &PathField::changed, this, [this] {
        if (!m_environments.last()->path().isEmpty())
            addEnvironmentField();
        refresh();
    });
}

void SourcePage::describeFolder()
{
    const QString folder = m_folder->path();
    m_tools.run(
        this, [folder] { return contentsOfTerraformFolder(folder); },
        [this](const QString &contents) { m_folderHelp->setText(contents); });
}

SourcePage::Source SourcePage::source() const
{
    return Source(m_sources->checkedId());
}

ForeignFiles SourcePage::files() const
{
    if (source() == Source::Terraform)
        return {ForeignFiles::Format::Terraform, m_folder->path(), m_state->path()};
    if (source() == Source::Rke)
        return {ForeignFiles::Format::Rke, m_cluster->path()};
    ForeignFiles heat{ForeignFiles::Format::Heat, m_template->path()};
    for (const PathField *field : m_environments)
        heat.environmentFiles += field->path();
    heat.environmentFiles.removeAll(QString());
    return heat;
}

QString SourcePage::outPath() const
{
    return m_out->path();
}

bool SourcePage::isComplete() const
{
    return !outPath().isEmpty()
           && !(source() == Source::Project ? m_reader->cloud() : files().path).isEmpty();
}

void SourcePage::focusFirstField()
{
    QWidgetList{m_folder, m_template, m_cluster, m_reader}.at(int(source()))->setFocus();
}

QString SourcePage::suggestedOutPath() const
{
    if (source() == Source::Project) {
        static const QRegularExpression unfit("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
        const QString name = m_reader->cloud().replace(unfit, "-");
        return name.isEmpty() ? QString() : QDir(m_tools.folder).filePath(name + ".yaml");
    }
    const QFileInfo given(files().path);
    if (given.filePath().isEmpty())
        return {};
    return source() == Source::Terraform ? QDir(given.filePath()).filePath("stack.yaml")
                                         : given.dir().filePath(given.baseName() + ".stack.yaml");
}

void SourcePage::refresh()
{
    for (qsizetype form = 0; form < m_forms.size(); ++form)
        m_forms[form]->setVisible(form == int(source()));
    if (!m_folder->path().isEmpty())
        m_state->setFolder(m_folder->path());
    for (PathField *field : std::as_const(m_environments))
        field->setFolder(m_template->path().isEmpty() ? m_tools.folder
                                                      : QFileInfo(m_template->path()).path());
    m_out->suggest(suggestedOutPath());
    emit changed();
}

} // namespace sw
