#include "model/convert/heat/HeatImport.h"
#include "model/values/ValueText.h"
#include "tests/model/convert/Converted.h"

using namespace sw;
using namespace sw::test;

class HeatImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString source(const QString &name, const QByteArray &text) const
    {
        return writeFile(m_folder.filePath("source/" + name), text);
    }
    Converted imported(const QByteArray &body, const VariableSources &values = {},
                       const QStringList &environments = {}) const
    {
        const QString file = source("shop.yaml", "heat_template_version: wallaby\n" + body);
        return {convert::importHeat({file, environments}, m_folder.filePath("far/away/out.yaml"),
                                    [](const QString &path) { return readUserFile(path); }),
                values};
    }

private slots:
    void functionsGiveWhatHeatGives_data();
    void functionsGiveWhatHeatGives();
    void constraintsStillRefuse_data();
    void constraintsStillRefuse();
    void spellsRules();
    void withholdsASecretThatIsPutIntoText();
    void keepsWhatHeatAssumes();
    void nestedTemplatesAreModules();
    void givesServersTheirPortsDisksAndConfigs();
    void deploymentsRunAndCapture();
    void reportsWhatHasNoCounterpart();
    void boundsWhatFunctionsMultiply();
    void refusesWhatIsNoTemplate_data();
    void refusesWhatIsNoTemplate();
};

void HeatImportTest::functionsGiveWhatHeatGives_data()
{
    QTest::addColumn<QByteArray>("value");
    QTest::addColumn<QString>("json");
    const auto row = [](const char *value, const char *json) {
        QTest::newRow(value) << QByteArray(value) << QString(json);
    };
    row("[yes, 010, 1.5, '010', '${a}']", R"([true,8,1.5,"010","${a}"])");
    row("{get_param: OS::stack_name}", R"("shop")");
    row("{get_param: [data, disks, 1]}", "20");
    row("{get_param: [data, nothing]}", R"("")");
    row("{get_param: zones}", R"(["a","b"])");
    row("{list_join: ['-', [x, {get_param: word}], {get_param: zones}]}", R"("x-web-a-b")");
    row("{str_replace: {template: '$a $ab $$a ${a}', params: {$a: $ab, $ab: {get_param: word}}}}",
        R"("$ab web $$ab ${a}")");
    row("{str_replace: {template: 'B L', params: {B: {get_param: big}, L: {get_param: zones}}}}",
        R"("True [\"a\",\"b\"]")");
    row("{str_replace: {template: {get_file: run.sh}, params: {/x/: 1, NAME: {get_param: word}}}}",
        R"("web 1 ${HOME}")");
    row("{str_replace: {template: {get_file: utf-16.sh}, params: {NAME: {get_param: word}}}}", R"("web\n")");
    row("{str_split: [e, {get_param: word}, 1]}", R"("b")");
    row("{if: [small, 1, 2]}", "2");
    row("[a, {if: [small, b]}, {if: [{not: small}, c]}]", R"(["a","c"])");
    row("{if: [{or: [small, {and: [true, {equals: [{get_param: size}, 5]}]}]}, y, n]}", R"("y")");
    row("{repeat: {for_each: {A: [1, 2], B: [x, z]}, template: A-B}}", R"(["1-x","1-z","2-x","2-z"])");
    row("{repeat: {for_each: {A: {get_param: zones}, B: [x, z]}, template: A-B}}",
        R"(["a-x","a-z","b-x","b-z"])");
    row("{repeat: {for_each: {A: {get_param: zones}, B: [x, z]}, permutations: false, template: {A: B}}}",
        R"([{"a":"x"},{"b":"z"}])");
    row("{map_merge: [{a: 1, disks: 2}, {get_param: data}]}", R"({"a":1,"disks":[10,20]})");
    row("{map_replace: [{a: b, c: d}, {keys: {a: x}, values: {d: z}}]}", R"({"c":"z","x":"b"})");
    row("{list_concat_unique: [[b, c], null, {get_param: zones}]}", R"(["b","c","a"])");
    row("{filter: [[a], {get_param: zones}]}", R"(["b"])");
    row("{contains: [a, {get_param: zones}]}", "true");
    row("{digest: [md5, '']}", R"("d41d8cd98f00b204e9800998ecf8427e")");
    row("{make_url: {scheme: http, host: {get_param: word}, port: 80, path: a, query: {q: x y}}}",
        R"("http://web:80/a?q=x+y")");
    row("{yaql: {expression: 'max($.data.n / 2, 1) + $.data.n mod 2', data: {n: {get_param: size}}}}", "3");
    row(R"({yaql: {expression: '$.data + "." + "a-b-c".split("-", 1)[1]', data: {get_param: word}}})",
        R"("web.b-c")");
    row("{yaql: {expression: '$.data.disks.where($ > 10).select($ * 2)', data: {get_param: data}}}", "[40]");
    row("{'Fn::Select': [1, {'Fn::Split': [',', 'p,q']}]}", R"("q")");
    row("{first: 1, first: 2}", R"({"first":2})");
}

void HeatImportTest::functionsGiveWhatHeatGives()
{
    QFETCH(QByteArray, value);
    QFETCH(QString, json);
    source("run.sh", "NAME /x/ ${HOME}");
    source("utf-16.sh", QByteArrayLiteral("\xff\xfeN\0A\0M\0E\0\r\0\n\0"));
    const Converted result = imported(R"(
parameters:
  word: {type: string, default: web}
  size: {type: number, default: '5'}
  big: {type: boolean, default: 'on'}
  zones: {type: comma_delimited_list, default: 'a,b'}
  data: {type: json, default: '{"disks": [10, 20]}'}
conditions:
  small: {not: {get_param: big}}
outputs:
  it:
    value: )" + value);
    VERIFY_WHOLE(result);
    QCOMPARE(QString::fromUtf8(jsonText(toJson(result.output("it")))), json);
}

void HeatImportTest::constraintsStillRefuse_data()
{
    QTest::addColumn<QString>("name");
    QTest::addColumn<QString>("wrong");
    QTest::newRow("range") << "size" << "12";
    QTest::newRow("modulo") << "size" << "3";
    QTest::newRow("length") << "word" << "abcdef";
    QTest::newRow("the pattern covers all of it") << "word" << "ab1";
    QTest::newRow("values") << "tier" << "gold";
}

void HeatImportTest::constraintsStillRefuse()
{
    QFETCH(QString, name);
    QFETCH(QString, wrong);
    const QByteArray body = R"(
parameters:
  size: {type: number, default: 2, constraints: [range: {min: 1, max: 9}, modulo: {step: 2, offset: 0}]}
  word: {type: string, default: abc, constraints: [length: {max: 5}, allowed_pattern: '[a-z\u4e00]+']}
  tier: {type: string, default: tin, constraints: [allowed_values: [tin, lead]]}
)";
    const Converted right = imported(body);
    VERIFY_WHOLE(right);
    QCOMPARE(imported(body, {.typed = {{name, wrong}}}).problems.size(), 1);
}

void HeatImportTest::keepsWhatHeatAssumes()
{
    const Converted result = imported(R"(
parameters:
  range: {type: string, default: 10.0.0.1/24}
resources:
  wall:
    type: OS::Neutron::SecurityGroup
    properties: {rules: [{direction: egress, protocol: udp}]}
  tcp:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: wall}}
  v4:
    type: OS::Neutron::Subnet
    properties: {network: lan, cidr: {get_param: range}, gateway_ip: Null}
  pool:
    type: OS::Octavia::Pool
    properties: {listener: web, loadbalancer: front, protocol: HTTP, lb_algorithm: ROUND_ROBIN}
  deny:
    type: OS::Octavia::L7Policy
    properties: {listener: web, action: REJECT}
  admin:
    type: OS::Octavia::L7Rule
    properties: {l7policy: {get_resource: deny}, type: PATH, compare_type: EQUAL_TO, value: /admin}
outputs:
  all: {value: {get_attr: [v4]}}
)");
    VERIFY_WHOLE(result);
    QCOMPARE(result.field("wall", "delete_default_rules"), true);
    QCOMPARE(result.field("tcp", "protocol"), "tcp");
    QCOMPARE(result.field("v4", "gateway"), "none");
    QCOMPARE(result.output("all")["cidr"], "10.0.0.0/24");
    QVERIFY(!result.instance("pool").fields.contains("load_balancer"));
    QCOMPARE(result.instance("admin").references.value("l7policy"), QStringList{"deny"});
}

void HeatImportTest::withholdsASecretThatIsPutIntoText()
{
    const Converted result = imported(
        "outputs:\n  login: {value: {str_replace: {template: mysql -u$U -p$PW, params: {$U: me, $PW: hunter2}}}}",
        {.typed = {{"login_secret", "given"}}});
    VERIFY_WHOLE(result);
    QVERIFY2(!result.text.contains("hunter"), qPrintable(result.text));
    QCOMPARE(result.output("login"), Value("mysql -ume -pgiven"));
}

void HeatImportTest::spellsRules()
{
    const Converted result = imported(R"(
parameters:
  ports: {type: comma_delimited_list, default: '80,443'}
  more: {type: json, default: [{protocol: udp, port_range_min: 53, port_range_max: 54}, {protocol: icmp}]}
resources:
  # The only way in.
  wall:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        list_concat:
          - - {protocol: icmp, port_range_min: 8, port_range_max: 0, ethertype: IPv4}
            - {protocol: tcp, port_range_min: 0, port_range_max: 65535, remote_mode: remote_group_id}
            - {ethertype: IPv6, protocol: udp}
          - repeat: {for_each: {P: {get_param: ports}}, template: {protocol: tcp, port_range_min: P, port_range_max: P}}
          - {get_param: more}
)");
    VERIFY_WHOLE(result);
    QStringList rules =
        result.addresses().mid(1).replaceInStrings("wall.rules[\"", "").replaceInStrings("\"]", "");
    QCOMPARE(rules, QStringList({"icmp 8 0 from 0.0.0.0/0", "icmp from 0.0.0.0/0", "tcp 443 from 0.0.0.0/0",
                                 "tcp 80 from 0.0.0.0/0", "tcp from group wall", "udp 53-54 from 0.0.0.0/0",
                                 "udp from ::/0"}));
    QVERIFY(result.text.contains("  # The only way in.\n  wall:"));
}

void HeatImportTest::nestedTemplatesAreModules()
{
    source("parts/boot.sh", "#!/bin/sh\necho ${HOME}\n");
    source("parts/node.yaml", R"(
heat_template_version: 2013-05-23
parameters: {name: {type: string}, net: {type: string}, flavor: {type: string}}
resources:
  server:
    type: OS::Nova::Server
    properties:
      {name: {get_param: name}, image: debian, flavor: {get_param: flavor}, user_data: {get_file: boot.sh},
       networks: [network: {get_param: net}]}
outputs: {title: {value: {get_attr: [server, name]}}}
)");
    const QString environment = source(
        "env/prod.yaml", "parameters: {count: 2}\nparameter_defaults: {flavor: big}\n"
                         "resource_registry: {My::Node: ../parts/node.yaml, My::Dns: OS::Heat::None}\n");
    const Converted result = imported(R"(
parameters: {count: {type: number, default: 9}}
conditions: {never: false}
resources:
  net: {type: OS::Neutron::Net}
  spare: {type: OS::Cinder::Volume, condition: never, properties: {size: 1}}
  dns: {type: My::Dns}
  nodes:
    type: OS::Heat::ResourceGroup
    depends_on: dns
    properties:
      count: {get_param: count}
      resource_def: {type: My::Node, properties: {name: web%index%, net: {get_resource: net}}}
outputs:
  all: {value: {get_attr: [nodes, title]}}
  last: {value: {get_attr: [nodes, resource.1.title]}}
  spare: {value: {get_attr: [spare, size]}}
)",
                                      {}, {environment});
    VERIFY_WHOLE(result);
    QCOMPARE(result.output("all"), Value(Value::List{"web0", "web1"}));
    QCOMPARE(result.output("last"), Value("web1"));
    QCOMPARE(result.output("spare"), Value());
    QCOMPARE(result.field("nodes[1].server", "flavor"), Value("big"));
    QCOMPARE(result.field("nodes[1].server", "user_data"), Value("#!/bin/sh\necho ${HOME}\n"));
    QCOMPARE(result.instance("nodes[1].server.networks[\"net\"]").references.value("network"),
             QStringList{"net"});
}

void HeatImportTest::givesServersTheirPortsDisksAndConfigs()
{
    const Converted result = imported(R"(
parameters: {key: {type: string, default: ''}}
resources:
  net: {type: OS::Neutron::Net, properties: {value_specs: {mtu: 1400}}}
  v4: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.7/24, gateway_ip: null}}
  config: {type: OS::Heat::CloudConfig, properties: {cloud_config: {package_update: yes}}}
  script: {type: OS::Heat::SoftwareConfig, properties: {config: "#!/bin/sh\necho ${1}\n"}}
  both: {type: OS::Heat::MultipartMime, properties: {parts: [config: {get_resource: config}, config: {get_resource: script}]}}
  web:
    type: OS::Nova::Server
    deletion_policy: Delete
    properties:
      flavor: small
      key_name: {get_param: key}
      networks: [subnet: {get_resource: v4}]
      security_groups: [default]
      user_data: {get_resource: both}
      block_device_mapping_v2:
        - {image: debian, volume_size: 10, boot_index: 0, delete_on_termination: true}
        - {volume_size: 5, boot_index: -1}
)");
    VERIFY_WHOLE(result);
    QCOMPARE(result.field("net", "mtu"), Value(1400));
    QCOMPARE(result.field("v4", "gateway"), Value("none"));
    QCOMPARE(result.instance("web_port").references.value("fixed_ips"), QStringList{"v4"});
    QCOMPARE(result.instance("web_port").labels.value("security_groups"), "[default]");
    QCOMPARE(result.field("web.boot_volume[\"root\"]", "image"), Value("debian"));
    QVERIFY(result.instance("web_disk").lifecycle.keep);
    QCOMPARE(result.field("web", "keypair"), Value());
    const QString data = result.field("web", "user_data").asString();
    QVERIFY(data.startsWith("Content-Type: multipart/mixed; boundary=\"part-of-both\"\n"));
    QVERIFY2(data.contains("\n\n#cloud-config\n\"package_update\": true\n"), qPrintable(data));
    QVERIFY(data.endsWith("\n\n#!/bin/sh\necho ${1}\n\n--part-of-both--\n"));
}

void HeatImportTest::deploymentsRunAndCapture()
{
    const Converted result = imported(R"(
resources:
  web: {type: OS::Nova::Server, properties: {image: debian, flavor: small, networks: [network: office]}}
  script:
    type: OS::Heat::SoftwareConfig
    properties: {group: script, config: 'echo ${a}', inputs: [{name: a, default: one}, name: b], outputs: [name: sum]}
  run:
    type: OS::Heat::SoftwareDeployment
    properties:
      {config: {get_resource: script}, server: {get_resource: web}, input_values: {b: two}, actions: [CREATE, UPDATE, RESUME]}
outputs: {all: {value: [get_attr: [run, sum], get_attr: [run, deploy_stderr]]}}
)");
    VERIFY_WHOLE(result);
    QCOMPARE(codes(result.conversion.warnings), QStringList({"never-suspended", "runs-over-ssh"}));
    QCOMPARE(result.field("run", "triggers")["script"], Value("echo ${a}"));
    QCOMPARE(result.field("run", "triggers")["inputs"], Value(Value::Map{{"a", "one"}, {"b", "two"}}));
    for (const char *text :
         {"capture: deploy_stdout", "capture: deploy_stderr", "capture: sum", "results)[0].sum}"})
        QVERIFY2(result.text.contains(text), text);
}

void HeatImportTest::reportsWhatHasNoCounterpart()
{
    const Converted result = imported(R"(
parameters: {pin: {type: string, hidden: true, default: hunter2}}
resources:
  handle: {type: OS::Heat::WaitConditionHandle}
  far: {type: 'https://example.invalid/node.yaml'}
  again: {type: shop.yaml}
  rule: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: g, port_range_min: {get_attr: [far, port]}}}
  web:
    type: OS::Nova::Server
    properties:
      {image: a, flavor: b, admin_pass: hunter3,
       user_data: {list_join: [' ', [{get_attr: [handle, curl_cli]}, --data]]}}
outputs: {url: {value: {get_attr: [far, url]}}}
)");
    VERIFY_VALID(result);
    QCOMPARE(result.skipped,
             QStringList({"handle", "far", "again", "rule", "web.admin_pass", "outputs.url"}));
    QCOMPARE(result.conversion.skipped[1].place.line, 6);
    QCOMPARE(result.text.count("# LEFT OUT"), 6);
    QCOMPARE(result.field("web", "user_data"), Value("true --data"));
    QVERIFY(!result.text.contains("hunter"));
    QCOMPARE(codes(result.conversion.warnings), QStringList({"secret-withheld", "network-needed"}));
}

void HeatImportTest::boundsWhatFunctionsMultiply()
{
    QByteArray text = "aaaaaaaaaa";
    QByteArray list = "x";
    for (int level = 0; level < 12; ++level) {
        text = "{str_replace: {params: {a: aaaaaaaaaa}, template: " + text + "}}";
        list = "{repeat: {for_each: {I: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}, template: " + list + "}}";
    }
    const Converted result =
        imported("outputs:\n  text: {value: " + text + "}\n  list: {value: " + list + "}");
    VERIFY_VALID(result);
    QCOMPARE(result.skipped, QStringList({"outputs.text", "outputs.list"}));
}

void HeatImportTest::refusesWhatIsNoTemplate_data()
{
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("code");
    QTest::newRow("empty") << QByteArray() << "wrong-type";
    QTest::newRow("environment") << QByteArray("parameters: {a: 1}") << "not-a-template";
    QTest::newRow("CloudFormation") << QByteArray("AWSTemplateFormatVersion: 2010-09-09") << "not-a-template";
    QTest::newRow("version") << QByteArray("heat_template_version: 1999-01-01") << "unsupported-version";
}

void HeatImportTest::refusesWhatIsNoTemplate()
{
    QFETCH(QByteArray, text);
    QFETCH(QString, code);
    const auto result = convert::importHeat({"t.yaml"}, "out.yaml", [&](const QString &) { return text; });
    QCOMPARE(codes(result.diagnostics()), QStringList{code});
}

STACKWRIGHT_SUITE(HeatImportTest)
#include "HeatImportTest.moc"
