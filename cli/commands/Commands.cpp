#include "cli/commands/Commands.h"

#include "model/Translation.h"

namespace sw::cli {

const QList<Command> &allCommands()
{
    static const QStringList inputs{"--env", "--var", "--var-file"};
    static const QStringList place{"--cloud", "--state-dir"};
    static const QStringList reading = place + inputs + QStringList{"--json"};
    static const QStringList changing = reading + QStringList{"--take-over"};
    static const QStringList planning = QStringList{"--target", "--exclude"} + changing;
    static const QStringList exporting = QStringList{"--out"} + reading;
    static const QStringList importing{"--out", "--force", "--json"};
    static const QString hostExportDetails =
        Tr::tr("Pinned host keys and any generated private key go into files beside --out.\n"
               "Passwords are never written. It connects to machines that have no pin yet.");

    static const QList<Command> commands{
        {.name = "validate",
         .summary = Tr::tr("Check a stack file, without a cloud"),
         .details = Tr::tr("It reports all errors at once. A variable with no value counts as unknown."),
         .options = inputs + QStringList{"--json"},
         .toleratedOptions = place,
         .examples = {"stackwright validate web.yaml", "stackwright validate web.yaml --env prod --json"},
         .run = runValidate},
        {.name = "plan",
         .summary = Tr::tr("Show what apply would change, and why"),
         .details = Tr::tr("It reads the file, the state and the cloud, and changes none of them."),
         .options =
             QStringList{"--out", "--destroy", "--detailed-exitcode", "--markdown", "--rerun", "--replace"}
             + planning,
         .examples = {"stackwright plan web.yaml --cloud acme --var servers=3",
                      "stackwright plan web.yaml --cloud acme --out web.plan"},
         .run = runPlan},
        {.name = "apply",
         .summary = Tr::tr("Make the cloud match the file"),
         .details = Tr::tr("It shows the plan and asks first. Ctrl-C stops it cleanly, and the next apply\n"
                           "goes on from there. --json needs --auto-approve or --plan."),
         .options =
             QStringList{"--plan", "--auto-approve", "--parallelism", "--save-first", "--rerun", "--replace"}
             + planning,
         .examples = {"stackwright apply web.yaml --cloud sandbox",
                      "stackwright apply web.yaml --cloud acme --plan web.plan",
                      "stackwright apply web.yaml --env prod --auto-approve --json"},
         .printsEvents = true,
         .run = runApply},
        {.name = "destroy",
         .summary = Tr::tr("Delete all that the stack made"),
         .details = Tr::tr("It shows the plan and asks first. What the stack only looks up is left alone.\n"
                           "--json needs --auto-approve."),
         .options = QStringList{"--auto-approve", "--parallelism", "--save-first"} + planning,
         .examples = {"stackwright destroy web.yaml --cloud sandbox"},
         .printsEvents = true,
         .run = runDestroy},
        {.name = "output",
         .subject = "NAME",
         .summary = Tr::tr("Show the outputs of the last apply"),
         .details = Tr::tr("Sensitive values are masked. With NAME it prints that one value raw, even a\n"
                           "sensitive one; a list or a map is printed as JSON."),
         .options = reading,
         .examples = {"stackwright output web.yaml --cloud sandbox",
                      "curl \"$(stackwright output web.yaml url --cloud acme)\""},
         .run = runOutput},
        {.name = "graph",
         .summary = Tr::tr("Print the dependency graph, without a cloud"),
         .details = Tr::tr("An arrow leads from a resource to one that waits for it. It is dashed where\n"
                           "OpenStack needs an order that the file does not show."),
         .options = QStringList{"--format"} + inputs,
         .toleratedOptions = place,
         .examples = {"stackwright graph web.yaml | dot -Tsvg > web.svg",
                      "stackwright graph web.yaml --format mermaid"},
         .run = runGraph},
        {.name = "schema",
         .summary = Tr::tr("Print a JSON Schema of stack files, for editors"),
         .details = Tr::tr("An editor with a YAML language server then completes and checks a file that\n"
                           "starts with: # yaml-language-server: $schema=stackwright.schema.json"),
         .toleratedOptions = {"--json"},
         .examples = {"stackwright schema > stackwright.schema.json"},
         .takesFile = false,
         .run = runSchema},
        {.name = "state list",
         .summary = Tr::tr("List the resources that the state holds"),
         .details = Tr::tr("In a pipe it prints only their addresses, one a line."),
         .options = reading,
         .examples = {"stackwright state list web.yaml --cloud sandbox"},
         .run = runStateList},
        {.name = "state show",
         .subject = "ADDRESS",
         .summary = Tr::tr("Show what the state knows of a resource"),
         .details = Tr::tr("A group's key shows its members, and no ADDRESS shows everything.\n"
                           "Sensitive values are masked."),
         .options = reading,
         .examples = {"stackwright state show web.yaml 'web[0]' --cloud sandbox"},
         .run = runStateShow},
        {.name = "state recover",
         .summary = Tr::tr("Rebuild a lost state from the marks in the cloud"),
         .details = Tr::tr("Give it the file and the variables of the last apply. It changes nothing in\n"
                           "the cloud, lists what it cannot restore, and can be run again."),
         .options = QStringList{"--lineage"} + changing,
         .toleratedOptions = {"--auto-approve"},
         .examples = {"stackwright state recover web.yaml --cloud acme"},
         .run = runStateRecover},
        {.name = "state forget",
         .summary = Tr::tr("Drop a resource from the state, but not the cloud"),
         .details = Tr::tr("A group's key stands for its members. Ports and shorthands go too."),
         .options = changing,
         .toleratedOptions = {"--auto-approve"},
         .examples = {"stackwright state forget web.yaml 'data[0]' --cloud acme"},
         .operands = {"ADDRESS"},
         .run = runStateForget},
        {.name = "state move",
         .summary = Tr::tr("Give a resource another address in the state"),
         .details = Tr::tr("A group's key stands for its members. \"moved_from\" in the file does the same\n"
                           "for every cloud and environment."),
         .options = changing,
         .toleratedOptions = {"--auto-approve"},
         .examples = {"stackwright state move web.yaml web 'front[0]' --cloud acme"},
         .operands = {"FROM", "TO"},
         .run = runStateMove},
        {.name = "state export",
         .summary = Tr::tr("Write the state as JSON"),
         .details = Tr::tr("It goes to standard output without --out. Secrets stay encrypted, with\n"
                           "STACKWRIGHT_PASSPHRASE if that is set."),
         .options = exporting,
         .examples = {"stackwright state export web.yaml --cloud acme --out web.state.json"},
         .run = runStateExport},
        {.name = "state import",
         .summary = Tr::tr("Take over an exported state"),
         .details = Tr::tr("It must be of the same stack and project, and have all that the state has."),
         .options = changing,
         .toleratedOptions = {"--auto-approve"},
         .examples = {"stackwright state import web.yaml web.state.json --cloud acme"},
         .operands = {"PATH"},
         .run = runStateImport},
        {.name = "ssh",
         .subject = "ADDRESS",
         .summary = Tr::tr("Open a shell on a server or host, or run a command"),
         .details = Tr::tr("It takes the same bastions, keys and host keys as apply, and exits with the\n"
                           "command's status. The words of COMMAND are joined for the machine's shell."),
         .options = QStringList{"--tty", "--wait-on-error"} + place + inputs,
         .examples = {"stackwright ssh web.yaml 'web[0]' --cloud acme",
                      "stackwright ssh web.yaml db --env prod -- pg_dump shop > shop.sql"},
         .takesCommand = true,
         .run = runSsh},
        {.name = "import heat",
         .summary = Tr::tr("Make a stack file of a Heat template"),
         .details = Tr::tr("Nested templates become modules beside --out. It only reads the template."),
         .options = QStringList{"--environment"} + importing,
         .examples = {"stackwright import heat web.hot.yaml --environment prod.yaml --out web.yaml"},
         .source = "TEMPLATE",
         .run = runImportHeat},
        {.name = "import rke",
         .summary = Tr::tr("Make a stack file of RKE's cluster.yml"),
         .details = Tr::tr("The stack builds a new cluster. It does not take over a running one."),
         .options = importing,
         .examples = {"stackwright import rke cluster.yml --out kubernetes.yaml"},
         .source = "CLUSTER_YML",
         .run = runImportRke},
        {.name = "export terraform",
         .summary = Tr::tr("Write the stack for Terraform or OpenTofu"),
         .details =
             Tr::tr("--out is a .tf file, or a folder for main.tf.\nOnly --import-blocks needs the state."),
         .options = QStringList{"--import-blocks", "--force"} + exporting,
         .examples = {"stackwright export terraform web.yaml --out web-tf",
                      "stackwright export terraform web.yaml --cloud acme --import-blocks --out tf"},
         .run = runExportTerraform},
        {.name = "export heat",
         .summary = Tr::tr("Write the stack as a Heat template"),
         .details = Tr::tr("It needs no cloud. Each member of a group becomes a resource of its own."),
         .options = importing + inputs,
         .toleratedOptions = place,
         .examples = {"stackwright export heat web.yaml --var servers=3 --out web.hot.yaml"},
         .run = runExportHeat},
        {.name = "export ssh-config",
         .summary = Tr::tr("Write a configuration for ssh -F"),
         .details = hostExportDetails,
         .options = exporting,
         .examples = {"stackwright export ssh-config web.yaml --cloud acme --out web.ssh"},
         .run = runExportSshConfig},
        {.name = "export ansible",
         .summary = Tr::tr("Write an inventory for ansible -i"),
         .details = hostExportDetails,
         .options = exporting,
         .examples = {"stackwright export ansible web.yaml --cloud acme --out inventory.yml"},
         .run = runExportAnsible},
        {.name = "export docker-context",
         .summary = Tr::tr("Write contexts for the Docker hosts that use TLS"),
         .details = Tr::tr("--out is a folder for docker --config. Other contexts there stay as they are."),
         .options = exporting,
         .examples = {"stackwright export docker-context web.yaml --cloud acme --out ~/.docker"},
         .run = runExportDockerContext},
    };
    return commands;
}

} // namespace sw::cli
