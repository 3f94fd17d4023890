/** The trades that a directory's editors turn away, each with the words that give it away. Model-written. */

/** The lists are those of `patternOfList`. */
export interface Trade {
  kind: "adult" | "spam";
  /** Completes "It looks like …". */
  name: string;
  /** Words that hardly anyone else uses. */
  telltale: string;
  /** What the trade deals in. Others speak of that too. */
  subject: string;
  /** What each of those counts, if more than usual. */
  subjectPoints?: number;
  /** How it sells that. These count only beside a subject or a telltale word. */
  pitch: string;
  /** Words of those who deal honestly in the subject. */
  innocent: string;
}

/** Words of those who study, report on or fight any of the trades. */
export const ONLOOKERS = `history historical museum researchers academic_study scholarly documentary novel memoir addict* recovery counsel* therapy
  therapist* victim* survivor* abuse trafficking charity nonprofit non_profit advoca* campaign* legislation law laws regulator* regulation*
  court police prevent* awareness dangers risks warns warning scams fraud combat* against filter* parental parents detect* geschichte beratung histoire historia`;

export const TRADES: Trade[] = [
  {
    kind: "adult",
    name: "an escort advertisement",
    telltale: `escort_girl* call_girl* callgirl* escort_agenc* escort_service* escort_director* luxury_escort* end_escort* independent_escort* vip_escort* elite_escort* female_escort* male_escort*
      class_escort* escorts escort_lad* escortservice escort_damen incall* outcall* sugar_dadd* sugar_bab* paid_arrangement* girlfriend_experience erotic_massage* sensual_massage*
      nuru tantric_massage* masajes_eróticos massage_érotique* erotische_massage* body_rub* dominatrix* gfe
      happy_ending_massage* body_to_body brothel bordell putas acompanhantes проститутк* эскорт* デリヘル 风俗 風俗`,
    subject:
      "escort escorte* companion companions companionship courtesan* masseuse* mistress happy_ending begleitung",
    pitch: `discreet* discretion sexy sensual hot girls ladies models beautiful stunning gorgeous gentlemen overnight hotel_visit* vip busty
      intimate seductive upscale discerning charming pretty young mature elite lujo discreción blonde brunette appointment* bookings diskret*`,
    innocent: `ford rs2000 convoy* oversize* pilot_car* security bodyguard* naval navy destroyer* carrier* medical patient* elderly seniors
      dementia care older motorcycle* funeral* vehicle* vessel* transport* tour tours cruise* radar dog dogs puppies cats kittens animal* pet pets`,
  },
  {
    kind: "adult",
    name: "an adult site",
    telltale: `porn porno pornos pornofilm* pornstar* xxx_video* xxx_movie* xxx_pic* xxx_clip* xxx_tube hentai milf milfs camgirl* cam_girl* sex_cam* sexcam*
      sex_toy* sextoy* adult_toy* sex_shop* sexshop* sex_doll* dildo* sex_video* sex_movie* sex_chat* sex_stories sex_dating phone_sex live_sex
      adult_video* adult_movie* adult_film* adult_dvd* adult_webcam* adult_cam* adult_chat* adult_dating adult_entertainment adult_novelt*
      nude_girls naked_girls nude_women naked_women nudes blowjob* gangbang* strip_club* lap_danc* sexting nudify love_doll* nude_massage* nsfw x_rated adult_content adult_site* adult_game* adult_cartoon* adult_comic* adult_store* adult_shop*
      adult_products erotic_stories erotic_video* erotic_photo* erotic_film* nude_model* casual_sex free_sex hot_sex anal_sex sex_partner* swingers_club* erotikshop sexspielzeug* sexfilm*
      juguetes_sexuales juguetes_eróticos videos_xxx порно* секс_шоп 色情 成人视频 成人影片 情趣用品 アダルト エロ動画 야동 bokep`,
    subject: `sex xxx pornograph* erotic* erotik* érotique* erótic* nude naked uncensored fetish* bdsm bondage vibrator vibrators kinky kink hookup* hookups swingers
      striptease stripper* onlyfans topless horny boobs busty playmate* sexo sexe секс эроти*`,
    subjectPoints: 2,
    pitch: `adult adults 18 explicit hardcore hot sexy spicy sensual no_strings affairs couples whips naughty babes girls amateur webcam* cams pleasure lingerie lubricant*
      discreet* steamy intimate girlfriend* singles dancers seduc* fantasies lust orgasm*`,
    innocent: `education* educator* health sexuality clinic* contracept* pregnan* puberty consent disease* sti stis hiv offender* discrimination gender
      naked_eye naked_bike* lipstick* shade* marriage wedding* same_sex single_sex sex_of nudis* camping concrete compaction industrial painting* sculpt* drawing fine_art naturis* band punk food_porn literature poetry`,
  },
  {
    kind: "spam",
    name: "an offer of pills without prescription",
    telltale: `no_prescription without_prescription without_a_prescription without_a_doctor* no_doctor* no_rx without_rx no_script prescription_free
      prescription_not_required ohne_rezept sans_ordonnance sin_receta senza_ricetta без_рецепта generic_viagra cheap_viagra buy_viagra
      generic_cialis cheap_cialis buy_cialis kamagra penis_enlargement male_enhancement steroids_for_sale buy_steroids`,
    subject: `viagra cialis levitra sildenafil tadalafil tramadol xanax alprazolam valium diazepam ambien zolpidem phentermine adderall oxycodone
      oxycontin percocet hydrocodone modafinil ozempic anabolic* dianabol ed_pills diet_pills sleeping_pills painkillers antibiotics pills meds potenzmittel`,
    pitch:
      "buy order cheap cheapest discount* overnight discreet* lowest_price* bonus_pills bitcoin worldwide for_sale rezeptfrei diskret* kaufen acheter comprar",
    innocent:
      "side_effects interactions over_the_counter remedies advice pharmacist* glasses sunglasses lenses hearing withdrawal overdose counterfeit",
  },
  {
    kind: "spam",
    name: "a gambling doorway",
    telltale: `no_deposit_bonus* free_spins fixed_matches freispiele slot_gacor situs_slot situs_judi judi_online togel maxwin deneme_bonusu bahis_siteleri
      not_on_gamstop non_gamstop casino_bonus* best_online_casino* top_online_casino* real_money_casino* real_money_slots фриспин* 娱乐城 카지노사이트`,
    subject: `casino casinos slots slot pokies betting bet bets sportsbook* bookmaker* bookies poker roulette blackjack baccarat gambling
      казино ставки 博彩 赌场 カジノ`,
    pitch: `bonus* bono bonos jackpot* payout* real_money promo_code* free_bet* win_big big_wins deposit withdrawal* claim sign_up play_now
      join_now top_10 trusted guaranteed sure_win* cashback бонус*`,
    innocent:
      "hotel resort restaurant* hire rental* party parties slot_car* collector* equipment manufactur* rules",
  },
  {
    kind: "spam",
    name: "an essay mill",
    telltale: `write_my_essay* write_my_paper* write_my_thesis write_my_dissertation do_my_homework do_my_assignment* take_my_online take_my_exam*
      essay_writing_service* paper_writing_service* dissertation_writing_service* thesis_writing_service* assignment_writing_service*
      custom_essay* buy_essay* buy_an_essay essays_for_sale pay_for_essay* pay_someone_to essay_writers hausarbeit_schreiben_lassen`,
    subject:
      "essay essays dissertation* thesis theses term_paper* research_paper* coursework assignment* homework bachelorarbeit masterarbeit",
    pitch: `plagiarism_free no_plagiarism original_papers buy order cheap per_page our_writers expert_writers professional_writers phd_writers
      ghostwrit* done_by done_for_you phd_experts top_grades written_for_you write_your we_write from_scratch guaranteed deadline* confidential`,
    innocent: "proofreading tutoring how_to tips contest competition prize binding",
  },
  {
    kind: "spam",
    name: "an offer of cracked software",
    telltale: `keygen keygens warez cracked_software cracked_games cracked_pc cracked_apps cracked_version* full_crack with_crack crack_download crack_free mod_apk*
      nulled kmspico free_serial* free_license_key* free_activation_key* pre_activated preactivated кряк* 破解版`,
    subject:
      "crack cracks cracked serial_key* serial_number* serials license_key* licence_key* activation_key* product_key* activator* torrents repack* pirated camrip*",
    pitch:
      "free_download download downloads full_version* latest_version unlocked premium patch patches free lifetime working",
    innocent:
      "concrete windshield windscreen foundation repair* cocaine climbing ssh linux open_source licensing",
  },
  {
    kind: "spam",
    name: "a list of affiliate links",
    telltale:
      "our_affiliate_link* my_affiliate_link* my_referral_link* my_referral_code through_our_link* through_my_link* via_our_link* use_our_link* use_my_link clickbank",
    subject:
      "top_10 top_ten top_5 top_7 10_best 7_best 5_best 15_best best_deals coupon_code* promo_code* discount_code* voucher_code* affiliate_link* affiliate_offer* referral_link* amazon_associate",
    pitch: `amazon aliexpress commission* buying_guide* buyer_s_guide check_price* lowest_price* click_here buy_now exclusive coupons deals
      highest_paying reviewed ranked top_picks best_price*`,
    innocent: "independent_test* laboratory",
  },
  {
    kind: "spam",
    name: "a promise too good to be true",
    telltale: `get_rich_quick make_money_fast double_your_bitcoin double_your_money double_your_crypto guaranteed_profit* guaranteed_daily
      guaranteed_returns free_money_generator loans_no_credit_check no_credit_check_loan* recover_your_stolen hire_a_hacker spell_caster* lost_lover`,
    subject:
      "make_money earn_money earn_cash passive_income work_from_home payday_loan* forex_signals binary_options trading_bot",
    pitch:
      "guaranteed no_experience per_day a_day instant instantly overnight secret no_credit_check risk_free no_risk autopilot click_here",
    innocent: "",
  },
  {
    kind: "spam",
    name: "an offer of fakes",
    telltale: `buy_followers buy_backlinks buy_likes buy_instagram buy_tiktok buy_youtube buy_google_reviews smm_panel pbn_links replica_watches
      replica_rolex rolex_replica* replica_handbags replica_designer fake_passport* fake_diploma* fake_id fake_ids counterfeit_money_for cloned_cards`,
    subject: "followers backlinks replica replicas",
    pitch: "buy cheap instant aaa 1_1 dofollow high_da rolex gucci vuitton",
    innocent: "spot identify",
  },
];
