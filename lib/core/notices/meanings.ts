/**
 * The few things that sites' notices say, each in the words of some thirty languages. Model-written.
 * `*` stands for any ending and `_` for a space. Words of scripts without spaces are found inside any text.
 */
export const MEANINGS = {
  site: `page pages site sites website webpage homepage web_site blog weblog url store webshop portal
    seite webseite internetseite internetpräsenz internetauftritt webpräsenz präsenz pagina página pàgina pagin* sitio sítio sito lloc web
    sida sidan side siden hemsida* hjemmeside* webbplats* nettside* nettsted* sivu* verkkosivu* strona strony stronę witryn* stránk* stránc*
    stranic* stran oldal* weboldal* honlap* sayfa* sitesi* sitemiz* lehte* puslap* lapa страниц* сайт* сторінк* σελίδ* ιστοσελίδ* ιστότοπ*
    halaman situs laman trang صفحة الصفحة الموقع موقع صفحه سایت דף הדף עמוד העמוד אתר האתר पृष्ठ पेज वेबसाइट
    หน้า เว็บไซต์ 页面 頁面 网页 網頁 网站 網站 站点 ページ サイト 페이지 사이트`,
  not: `not no cannot nothing never unable nicht kein* nichts niet geen pas aucun* não nao non nu inte ikke ej ei nie ne nije nem nincs
    не нет ні δεν tidak tak không لا لم غير לא אינו नहीं ไม่ 不 未 无法 無法 没有 沒有 ません 없 않`,
  found: `found find exist* located gefunden finden existiert vorhanden gevonden vinden bestaat trouv* encontr* trovat* trovare esiste trobat găsit*
    hitta* finns fundet findes funnet finne* löyt* löyd* znalezion* znaleźć odnalezion* istnieje nalezen* najít pronađen* postoji obstaja
    található találjuk найден* найти существует знайден* існує намерен* съществува βρέθηκε υπάρχει ditemukan dijumpai tìm_thấy tồn_tại
    موجود* العثور נמצא קיים मिला พบ 找到 存在 見つかり 찾을 존재`,
  missing: `missing removed deleted discontinued introuvable inexist* inesistente nenalezen* neexistuje nenájden* bulunam* mevcut_değil
    nerastas یافت_نشد پیدا_نشد 找不到`,
  available: `available reached reachable accessible displayed loaded served verfügbar erreichbar beschikbaar bereikbaar disponible* disponível
    disponibil* tillgänglig tilgængelig tilgjengelig saatavilla dostępn* dostupn* elérhető доступ* διαθέσιμ* tersedia متاح* זמין 可用 访问 利用でき`,
  unavailable: `unavailable unreachable been_disabled deactivated offline inactive shut_down indisponible indisponível nedostupn* niedostępn*
    kullanılamıyor недоступ*`,
  closed: `closed closing ceased retired taken_down no_longer shutting_down private geschlossen eingestellt gesloten opgeheven fermé cerrad* encerrad*
    chiuso stängd lukket stengt suljettu zamknięt* ukončen* megszűnt kapat* закрыт* закрит* ditutup 关闭 關閉 閉鎖 閉店 종료`,
  moved: `moved relocated new_address new_location new_url umgezogen verhuisd déménagé trasladado mudado mudou trasferit* flyttat flyttet muuttanut
    przeniesion* přesunut* elköltöz* taşın* переехал* переїхав pindah 迁移 搬家 移転 이전`,
  redirect: `redirect* forwarded weitergeleitet weiterleitung doorgestuurd doorverwezen redirig* redirec* reindirizz* omdiriger* przekierow* přesměrov*
    átirányít* yönlendir* перенаправл* dialihkan 跳转 重定向 リダイレクト 転送`,
  goneCode: "404 410",
  statusCode: "400 401 403 404 405 406 408 410 429 500 502 503 504 508 520 521 522 523 524 525 526",
  error: `error errors oops whoops ooops uh_oh went_wrong exception fehler hoppla schiefgelaufen fout foutmelding oeps erreur oups erro errore ups
    eroare fel fejl feil virhe błąd chyba greška napaka hiba hata ошибк* помилк* грешка σφάλμα kesalahan ralat lỗi خطأ خطا שגיאה त्रुटि
    ข้อผิดพลาด 错误 錯誤 出错 エラー 오류`,
  occurred: `occurred occured encountered unexpected internal critical fatal runtime application database sql connection unknown something
    aufgetreten opgetreden survenue produite ocurrido producido ocorreu verificato wystąpił произошла сталася oluştu terjadi 发生 發生 発生 발생`,
  serverFault: `bad_gateway gateway_time* bad_request too_many_requests internal_server_error service_unavailable service_temporarily_unavailable
    bandwidth_limit_exceeded resource_limit_is_reached invalid_hostname invalid_url invalid_ssl_certificate ssl_handshake_failed connection_timed_out
    web_server_is_down origin_is_unreachable not_acceptable misdirected_request no_input_file_specified database_connection nosuchbucket
    stack_trace technical_difficulties`,
  denied: `forbidden denied unauthorized unauthorised blocked restricted rejected not_have_permission not_allowed not_authorized
    verweigert verboten geweigerd refusé interdit denegado prohibido negado negato nekad zabroniony odepřen запрещ* заборонен* engellendi ditolak
    拒绝 拒絕 禁止 拒否 거부`,
  access: `access accessing request requests requested permission zugriff zugang toegang accès acceso acesso accesso åtkomst dostęp přístup
    доступ erişim akses 访问 存取 アクセス 접근`,
  suspended: `suspended expired terminated cancelled gesperrt deaktiviert abgelaufen opgeschort verlopen suspendu expiré suspendid* caducado expirado
    suspens* sospeso scaduto zawieszon* wygasł* pozastaven* заблокирован* приостановлен* истек истёк askıya ditangguhkan 已过期 已到期 暂停 停止`,
  account: `account accounts hosting subscription trial konto benutzerkonto compte cuenta conta tili účet fiók hesap* hesab* аккаунт* хостинг*
    akun tài_khoản حساب 账户 帐户 账号 帳號 アカウント 계정`,
  maintenance: `maintenance wartung* onderhoud mantenimiento manutenção manutenzione manteniment mentenanț* underhåll vedligehold* vedlikehold
    huolto* przerwa_techniczna prace_techniczne konserwac* údržb* održavanj* karbantartás* bakım* обслуживани* технические_работы технічні_роботи
    профилактик* συντήρησ* pemeliharaan perbaikan bảo_trì صيانة الصيانة תחזוקה रखरखाव ปรับปรุง 维护 維護 メンテナンス 점검`,
  forNow: `temporarily temporary currently scheduled undergoing under down mode moment right_now back_soon back_shortly
    derzeit zurzeit momentan vorübergehend tijdelijk momenteel actuellement temporairement temporalmente actualmente temporariamente
    temporaneamente momentaneamente tillfälligt midlertidig* chwilowo tymczasowo dočasně временно тимчасово geçici sementara 暂时 暫時 正在 現在 只今 ただいま`,
  soon: `coming_soon comming_soon launching_soon opening_soon available_soon here_soon online_soon live_soon stay_tuned check_back watch_this_space
    launch_soon back_soon be_back right_back up_soon ready_soon open_soon when_we_launch launching_in something_new something_awesome
    finishing_touches volvemos_enseguida volvemos_pronto on_its_way on_the_way almost_ready demnächst in_kürze bald binnenkort bientôt prochainement próximamente muy_pronto em_breve brevemente
    prossimamente in_arrivo presto_online properament în_curând kommer_snart tulossa wkrótce již_brzy čoskoro uskoro kmalu hamarosan yakında
    скоро незабаром очаквайте σύντομα segera_hadir sắp_ra_mắt قريبا قريبًا به_زودی בקרוב जल्द เร็ว_ๆ_นี้ 即将 即將 敬请期待 敬請期待 近日公開 오픈_예정`,
  beingBuilt: `under_construction under_reconstruction under_development being_built being_rebuilt being_redesigned being_updated work_in_progress
    in_development working_on working_hard building_a_new building_our makeover facelift revamp* redesigning rebuilding being_worked_on being_developed
    im_aufbau im_umbau in_bearbeitung in_arbeit entsteht überarbeitet in_aanbouw in_opbouw in_ontwikkeling en_construction en_travaux en_refonte
    en_construcción en_obras en_desarrollo em_construção em_desenvolvimento in_costruzione in_allestimento en_construcció în_construcție
    under_uppbyggnad under_konstruktion under_opbygning under_utvikling under_konstruksjon rakenteilla w_budowie w_przebudowie w_przygotowaniu
    ve_výstavbě v_rekonstrukci připravujeme vo_výstavbe u_izradi v_izdelavi fejlesztés_alatt yapım_aşamasında* в_разработке на_реконструкции
    в_розробці υπό_κατασκευή dalam_pengembangan dalam_pembangunan đang_xây_dựng قيد_الإنشاء تحت_الإنشاء در_دست_ساخت בבנייה בהקמה निर्माणाधीन
    ระหว่างการพัฒนา 建设中 建設中 建置中 工事中 準備中 준비_중 준비중 공사_중`,
  unconfigured: `welcome_to_nginx welcome_to_openresty welcome_to_centos welcome_to_caddy iis_windows* internet_information_services it_works
    default_page default_web* default_server* test_page placeholder* future_home_of index_of parent_directory domain_default
    successfully_installed working_properly further_configuration upload_your_website upload_your_files replace_this_page no_website
    not_configured not_yet_configured not_connected not_published not_been_published not_set_up no_content_yet your_first_post
    sample_page example_domain start_building get_started_with_your site_is_ready website_is_ready account_has_been_created successfully_created
    is_hosted_by hosted_here proper_operation no_index directory_listing nothing_here_yet nothing_to_see not_yet_uploaded not_uploaded not_setup
    configured_at_this if_you_are_the_owner if_you_re_the_owner are_you_the_owner if_you_are_the_site_owner if_you_re_the_site_owner
    standardseite platzhalter* keine_inhalte page_par_défaut página_por_defecto página_predeterminada página_padrão pagina_predefinita заглушка`,
  domain: `domain domainname domein domeinnaam domaine dominio domínio domini domeniu* domän* domæne* domene* verkkotunnus* domena domenę domeny
    doména doménu alan_adı домен* tên_miền النطاق دامنه דומיין הדומיין โดเมน 域名 網域 ドメイン 도메인`,
  forSale: `for_sale buy purchase acquire make_an_offer auction inquire zum_verkauf zu_verkaufen kaufen erwerben te_koop kopen à_vendre en_vente acheter
    en_venta a_la_venta se_vende comprar à_venda in_vendita acquista* de_vânzare till_salu til_salg* myynnissä myytävänä na_sprzedaż kup na_prodej
    na_predaj na_prodaju eladó satılık продается продаётся купить продається продава πωλείται dijual rao_bán للبيع فروش למכירה ขาย 出售 转让 购买 販売 판매`,
  parked: `parked parking registered reserved geparkt registriert reserviert geparkeerd geregistreerd gereserveerd enregistré réservé parqué
    aparcado registrado reservado estacionado registrato riservato parcheggiato parkerad registrerad parkeret registreret parkert varattu
    zaparkowan* zarejestrowan* zaregistrov* registrov* припаркован* зарегистрирован* зареєстрован* 已注册 停放 取得されて`,
  advertLinks:
    "related_searches related_links sponsored_listings sponsored_links popular_searches resources_and_information verwandte_links",
  human: `human robot robots bot bots captcha recaptcha automated mensch roboter mens humain humano humana robô umano människa menneske ihminen
    człowiekiem robotem člověk ember insan человек робот* людина άνθρωπος manusia con_người إنسان روبوت ربات אנושי רובוט मानव มนุษย์
    真人 人类 人機 人机 机器人 機器人 人間 ロボット 사람 로봇`,
  verify: `verify* verifi* confirm* prove checking make_sure are_you you_are you_re bestätig* überprüf* prüf* bevestig* controleren vérifi*
    comprob* conferma* bekräfta bekræft bekreft vahvista potwierd* weryfik* sprawdza* ověř* potvrď* igazol* doğrula* подтверд* провер* підтверд*
    перевір* επιβεβαι* xác_minh تحقق التحقق تأیید אמת ยืนยัน 验证 驗證 确认 確認 확인`,
  botCheck: `just_a_moment one_moment_please attention_required checking_your_browser verifying_your_browser browser_check security_check*
    security_verification human_verification bot_verification connection_is_secure security_of_your_connection unusual_traffic unusual_activity
    suspicious_activity pardon_our_interruption press_hold press_and_hold ddos_protection ddos_guard incapsula being_verified
    characters_you_see one_more_step einen_moment sicherheitsüberprüfung un_instant un_momento um_momento один_момент 请稍候 安全验证 しばらくお待ち`,
  queue: `in_the_queue in_a_queue now_in_line virtual_queue estimated_wait* high_volume_of_traffic warteschlange
    file_d_attente cola_virtual wachtrij`,
  ageCheck: `age_verification age_check verify_your_age confirm_your_age legal_drinking_age legal_age are_you_over are_you_18 are_you_21
    or_older altersprüfung altersverifikation mindestens_18 volljährig âge_légal mayor_de_edad maior_de_idade
    maggiorenne pełnoletn* есть_18 年齢確認 年龄验证`,
  cookies: `cookie cookies consent tracking einwilligung zustimmung toestemming consentement consentimiento consentimento consenso kakor samtycke
    informasjonskapsler eväste* ciasteczk* süti* çerez* куки ملفات_تعريف_الارتباط คุกกี้ クッキー 쿠키`,
  accept: `accept* agree* uses use partners akzeptier* zustimmen verwende* nutz* akkoord gebruik* utilis* acept* utiliz* usa usamos aceit* accett*
    godkänn* använder bruger bruker hyväksy* käyt* akcept* używa* souhlas* použív* elfogad* használ* kabul kullan* принять использ* використ*
    αποδοχή χρησιμοποι* menggunakan sử_dụng 接受 同意 使用 동의 사용`,
  consentWall: `before_you_continue we_value_your_privacy we_care_about_your_privacy your_privacy_choices cookie_consent cookie_wall cookiewall
    privacy_gate we_and_our_partners bevor_sie_zu wir_und_unsere_partner mit_werbung avant_de_continuer avant_d_accéder antes_de_continuar antes_de_ir_a
    prima_di_continuare voordat_je_verdergaat`,
  browser:
    "javascript js browser browsers navigateur navegador webbläsare przeglądar* prohlížeč* tarayıcı* браузер* 浏览器 瀏覽器 ブラウザ 브라우저",
  needed: `enable* disabled switched_off turned_off turn_on required requires needs need unsupported supported outdated out_of_date upgrade
    aktivier* deaktiviert benötigt veraltet inschakelen uitgeschakeld activ* désactiv* nécessite habilit* desactiv* desativ* ative abilit* attiva*
    aktivera włącz* wyłącz* povol* etkinleştir* включ* отключ* увімкн* aktifkan bật تفعيل 启用 啟用 开启 有効 無効 활성화`,
  signIn: `login logon log_in log_on log_into signin sign_in sign_on sign_into logged_in signed_in authenticat*
    anmelden anmeldung einloggen angemeldet inloggen aanmelden connexion connecter connectez identifiez identification iniciar_sesión inicia_sesión
    inicio_de_sesión acceder ingresar entrar iniciar_sessão accedi autentificare logga_in inloggning logg_inn innlogging log_ind kirjaudu kirjaudu_sisään zaloguj_się přihlásit_se se_connecter kirjautuminen
    zaloguj logowanie přihlášení přihlásit prihlásenie prihlásiť prijava bejelentkezés belépés giriş oturum_aç* вход войти войдите авторизаци* вхід увійти
    σύνδεση είσοδος masuk đăng_nhập تسجيل_الدخول ورود התחברות כניסה लॉगिन लॉग_इन เข้าสู่ระบบ 登录 登入 登錄 ログイン サインイン 로그인`,
  password: `password* username user_name passwort kennwort benutzername wachtwoord gebruikersnaam mot_de_passe identifiant contraseña usuario senha
    parolă lösenord adgangskode passord salasana hasł* heslo lozink* jelszó şifre* парол* логин κωδικό* kata_sandi mật_khẩu كلمة_المرور رمز_عبور
    סיסמה पासवर्ड รหัสผ่าน 密码 密碼 パスワード 비밀번호`,
  signUp:
    "register registration sign_up signup create registrieren registrierung inscription registro registrarse cadastr* регистраци* 注册 註冊",
  required:
    "must please required to_continue to_view to_see to_access need protected bitte müssen veuillez devez debes por_favor необходимо 请 請",
  /** What else notices say. These words make no notice, but they are no topic either. */
  aside: `sorry apolog* inconvenience patience thank thanks try again later retry reload refresh wait loading back return home go visit search
    click here link links contact administrator admin webmaster owner provider support help server servers apache nginx cloudflare http https ip id
    code status address typed looking looks seems might may longer
    hosted host web files file folder directory upload* install* configur* control panel cpanel plesk wordpress dns ssl ftp version port name
    seconds minutes hours days automatically shortly soon yet now notified notify updates subscribe bookmark* enter follow visiting visitor* information
    problem issue believe mistake reference details previous main menu skip content me us with from at by in as there what were all more about check continue forgot forgotten remember reset email mail member members
    customer user users new welcome secure security privacy policy terms copyright rights powered settings preferences device manage choices
    this that the is are was be been has have we our you your it to of for on or and an a if could can will does do
    diese dieser die der das ist wurde wird leider sie deze het cette ce est le la votre esta este está el su questa questo è il
    эта этот извините へ の は が です 该 此 您 的 抱歉`,
} as const;

export type Meaning = keyof typeof MEANINGS;
